package dev.surmise.ui.wizard;

import dev.surmise.ui.Failures;
import java.lang.reflect.InvocationTargetException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.actions.WorkspaceModifyOperation;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/**
 * What a wizard creates, with the specification that is opened afterwards.
 *
 * @param what as in "The adapter"
 */
public record Creation(String what, ICoreRunnable work, IFile spec) {
    /** Says whether the wizard may close. A refusal is shown on its page. */
    public boolean finish(WizardPage page, boolean inBackground, IWorkbenchPage workbenchPage) {
        try {
            page.getWizard().getContainer().run(inBackground, false, new WorkspaceModifyOperation() {
                @Override
                protected void execute(IProgressMonitor monitor) throws CoreException {
                    work.run(monitor);
                }
            });
            BasicNewResourceWizard.selectAndReveal(spec, workbenchPage.getWorkbenchWindow());
            IDE.openEditor(workbenchPage, spec);
            return true;
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof CoreException refusal) {
                page.setErrorMessage(refusal.getStatus().getMessage());
            } else {
                Failures.unexpected(what + " could not be created.", e.getCause());
            }
            return false;
        } catch (PartInitException e) {
            Failures.unexpected("The specification could not be opened.", e);
            return true;
        } catch (InterruptedException cancelled) {
            return false;
        }
    }
}
