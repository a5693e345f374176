package dev.surmise.ui.learning.launch;

import dev.surmise.ui.Failures;
import dev.surmise.ui.SelectedFiles;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.learning.run.Saving;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.handlers.HandlerUtil;

/** The Learn command, as the editor's link and the menu items run it. */
public final class LearnHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        Optional<IFile> selected = SelectedFiles.one(event, SpecEditors.EXTENSION, Saving.EXTENSION, "csv", "tsv");
        if (selected.isPresent() && event.getParameter("automaton") == null) {
            new LearnShortcut().launch(new StructuredSelection(selected.get()), ILaunchManager.RUN_MODE);
            return null;
        }
        SpecEditors.of(HandlerUtil.getActiveEditor(event))
                .ifPresentOrElse(
                        editor -> LearnShortcut.launch(editor, Optional.ofNullable(event.getParameter("automaton"))),
                        () -> Failures.tell("Cannot Learn", "Open a .surmise file first."));
        return null;
    }
}
