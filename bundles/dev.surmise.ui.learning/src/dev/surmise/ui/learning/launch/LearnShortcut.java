package dev.surmise.ui.learning.launch;

import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.learning.run.Saving;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.texteditor.ITextEditor;

/** Run As, from the editor and the explorer. */
public final class LearnShortcut implements ILaunchShortcut {
    private static final String TITLE = "Cannot Learn";

    @Override
    public void launch(ISelection selection, String mode) {
        if (selection instanceof IStructuredSelection items
                && Adapters.adapt(items.getFirstElement(), IResource.class) instanceof IFile file) {
            if (Saving.EXTENSION.equals(file.getFileExtension())) {
                FileLaunches.resume(file);
                return;
            } else if (!SpecEditors.EXTENSION.equals(file.getFileExtension())) {
                FileLaunches.learnFromLog(file);
                return;
            }
            try {
                launch(file, file.readString(), -1);
            } catch (CoreException e) {
                Failures.tell(TITLE, e.getMessage());
            }
        }
    }

    @Override
    public void launch(IEditorPart editor, String mode) {
        IFile file = editor.getEditorInput().getAdapter(IFile.class);
        if (file != null && !SpecEditors.EXTENSION.equals(file.getFileExtension())) {
            launch(new StructuredSelection(file), mode);
        } else {
            SpecEditors.of(editor).ifPresent(text -> launch(text, Optional.empty()));
        }
    }

    /** Learns the named automaton, or else the one at the caret. */
    static void launch(ITextEditor editor, Optional<String> automaton) {
        Optional<IFile> file = SpecEditors.savedFile(editor, TITLE);
        if (file.isEmpty()) {
            return;
        }
        if (automaton.isPresent()) {
            launch(file.get(), automaton.get());
        } else {
            launch(file.get(), SpecEditors.document(editor).get(), SpecEditors.caret(editor));
        }
    }

    private static void launch(IFile file, String text, int caret) {
        List<Sketch> all = SpecText.of(text).automata();
        if (SpecText.of(text).machines().stream()
                .anyMatch(it -> all.isEmpty() || it.whole().touches(caret))) {
            Failures.tell(
                    TITLE,
                    "This is a state machine, which comes from traces. Right-click a log or a class, and choose Infer State Machine.");
            return;
        }
        List<String> names =
                all.stream().filter(it -> it.whole().touches(caret)).findFirst().map(List::of).orElse(all).stream()
                        .map(Sketch::name)
                        .toList();
        if (names.size() <= 1) {
            launch(file, names.isEmpty() ? "" : names.get(0));
            return;
        }
        ElementListSelectionDialog dialog = new ElementListSelectionDialog(
                PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(), new LabelProvider());
        dialog.setTitle("Learn");
        dialog.setMessage("Choose the automaton to learn:");
        dialog.setElements(names.toArray());
        if (HelpPage.LEARNING.open(dialog) == Window.OK) {
            launch(file, String.valueOf(dialog.getFirstResult()));
        }
    }

    private static void launch(IFile file, String automaton) {
        try {
            DebugUITools.launch(LearnConfiguration.of(file, automaton), ILaunchManager.RUN_MODE);
        } catch (CoreException e) {
            Failures.unexpected("The launch configuration could not be saved.", e);
        }
    }
}
