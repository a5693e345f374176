package dev.surmise.ui.infer;

import dev.surmise.core.BadInputException;
import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.SelectedFiles;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.infer.run.CheckTracesJob;
import dev.surmise.ui.infer.wizard.CheckWizard;
import dev.surmise.ui.wizard.Wizards;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.IDE;

/** Reads the selected specification in the background, and then asks for the logs to hold against it. */
public final class CheckTracesHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindowChecked(event);
        Optional<IFile> spec = SelectedFiles.all(event).stream()
                .filter(it -> SpecEditors.EXTENSION.equals(it.getFileExtension()))
                .findFirst();
        if (spec.isEmpty()) {
            Failures.tell(CheckTracesJob.REFUSED, "Select a .surmise file of a project.");
        } else if (IDE.saveAllEditors(new IResource[] {spec.get()}, true)) {
            Job.create("Reading " + spec.get().getName(), (ICoreRunnable) monitor -> read(spec.get(), window))
                    .schedule();
        }
        return null;
    }

    private static void read(IFile spec, IWorkbenchWindow window) {
        try {
            CheckWizard wizard = new CheckWizard(spec, spec.readString());
            window.getWorkbench()
                    .getDisplay()
                    .asyncExec(() -> Wizards.open(window.getActivePage(), wizard, HelpPage.CHECK_TRACES));
        } catch (BadInputException e) {
            Failures.tell(
                    CheckTracesJob.REFUSED, Failures.describe(spec, e.problems().get(0)));
        } catch (CoreException e) {
            Failures.tell(CheckTracesJob.REFUSED, e.getMessage());
        }
    }
}
