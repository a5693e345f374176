package dev.surmise.ui.check;

import dev.surmise.ui.Failures;
import dev.surmise.ui.SelectedFiles;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.learning.launch.Field;
import dev.surmise.ui.learning.launch.LearnConfiguration;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.ITextEditor;

/** Starts a check: from the editor's link for one block, and from the menu or Run As for the whole file. */
public final class CheckShortcut extends AbstractHandler implements ILaunchShortcut {
    static final String REFUSED = "Cannot Check";

    @Override
    public Object execute(ExecutionEvent event) {
        Optional<IFile> selected = SelectedFiles.one(event, SpecEditors.EXTENSION);
        if (selected.isPresent() && event.getParameter("automaton") == null) {
            launch(selected.get(), "");
            return null;
        }
        SpecEditors.of(HandlerUtil.getActiveEditor(event))
                .ifPresentOrElse(
                        editor -> launch(editor, Objects.requireNonNullElse(event.getParameter("automaton"), "")),
                        () -> Failures.tell(REFUSED, "Open a .surmise file first."));
        return null;
    }

    @Override
    public void launch(ISelection selection, String mode) {
        if (selection instanceof IStructuredSelection items
                && Adapters.adapt(items.getFirstElement(), IResource.class) instanceof IFile file) {
            launch(file, "");
        }
    }

    @Override
    public void launch(IEditorPart editor, String mode) {
        SpecEditors.of(editor).ifPresent(text -> launch(text, ""));
    }

    private static void launch(ITextEditor editor, String block) {
        SpecEditors.savedFile(editor, REFUSED).ifPresent(file -> launch(file, block));
    }

    private static void launch(IFile file, String block) {
        try {
            String name = "Check " + (block.isEmpty() ? file.getName() : block);
            DebugUITools.launch(
                    LearnConfiguration.of(CheckDelegate.TYPE, name, file, Field.BLOCK, block), ILaunchManager.RUN_MODE);
        } catch (CoreException e) {
            Failures.unexpected("The launch configuration could not be saved.", e);
        }
    }
}
