package dev.surmise.ui.wizard;

import dev.surmise.ui.Builds;
import dev.surmise.ui.HelpPage;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IWorkbenchPage;

/** The one page of a dialog that starts a job on a project's code. */
public abstract class JobPage extends FormPage {
    protected JobPage(String title, String prompt) {
        super(title, prompt);
    }

    protected abstract IProject project();

    /**
     * Says whether the job has started.
     *
     * @throws CoreException with a message for the page
     */
    protected abstract boolean start(IWorkbenchPage workbenchPage) throws CoreException;

    public final void open(IWorkbenchPage workbenchPage, String title, HelpPage help) {
        Wizard wizard = new Wizard() {
            @Override
            public boolean performFinish() {
                return finish(workbenchPage);
            }
        };
        wizard.setWindowTitle(title);
        wizard.addPage(this);
        Wizards.open(workbenchPage, wizard, help);
    }

    private boolean finish(IWorkbenchPage workbenchPage) {
        try {
            boolean started = Builds.saveEditors(project()) && start(workbenchPage);
            if (started) {
                remember();
            }
            return started;
        } catch (CoreException e) {
            setErrorMessage(e.getMessage());
            return false;
        }
    }
}
