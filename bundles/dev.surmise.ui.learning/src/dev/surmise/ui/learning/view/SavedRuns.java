package dev.surmise.ui.learning.view;

import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.WorkspaceFiles;
import dev.surmise.ui.learning.launch.FileLaunches;
import dev.surmise.ui.learning.run.LearningRun;
import dev.surmise.ui.learning.run.Saving;
import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.dialogs.SaveAsDialog;
import org.eclipse.ui.handlers.HandlerUtil;

/** Asks where to save a run. As the handler of Resume Run, it asks which one to go on from. */
public final class SavedRuns extends AbstractHandler {
    static void save(Shell shell, LearningRun run) {
        IFile spec = run.subject().file();
        SaveAsDialog dialog = new SaveAsDialog(shell);
        dialog.setOriginalFile(run.saving()
                .file()
                .orElse(file(spec.getFullPath().removeFileExtension().addFileExtension(Saving.EXTENSION))));
        dialog.create();
        dialog.setTitle("Save Run");
        dialog.setMessage(
                "The file holds the tests and the best automaton, and is kept up to date while the run goes on.");
        if (HelpPage.SAVED_RUNS.open(dialog) == Window.OK) {
            run.saving().saveTo(file(dialog.getResult()));
        }
    }

    @Override
    public Object execute(ExecutionEvent event) {
        try {
            List<IFile> files =
                    WorkspaceFiles.withExtension(ResourcesPlugin.getWorkspace().getRoot(), Saving.EXTENSION);
            if (files.isEmpty()) {
                throw Failures.refusal("The workspace has no ." + Saving.EXTENSION + " file. Save Run makes one.");
            }
            ElementListSelectionDialog dialog = new ElementListSelectionDialog(
                    HandlerUtil.getActiveShell(event),
                    LabelProvider.createTextProvider(
                            file -> ((IFile) file).getFullPath().makeRelative().toString()));
            dialog.setTitle("Resume Run");
            dialog.setMessage("Choose the saved run to go on from:");
            dialog.setElements(files.toArray());
            if (HelpPage.SAVED_RUNS.open(dialog) == Window.OK && dialog.getFirstResult() instanceof IFile file) {
                FileLaunches.resume(file);
            }
        } catch (CoreException e) {
            Failures.tell("Cannot Resume", e.getMessage());
        }
        return null;
    }

    private static IFile file(IPath path) {
        return ResourcesPlugin.getWorkspace().getRoot().getFile(path);
    }
}
