package dev.surmise.ui.contracts.wizard;

import dev.surmise.ui.Builds;
import dev.surmise.ui.contracts.request.NetworkFile;
import dev.surmise.ui.contracts.request.Request;
import dev.surmise.ui.contracts.run.ContractJob;
import dev.surmise.ui.contracts.view.ContractsView;
import dev.surmise.ui.testgen.request.Subject;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IWorkbenchPage;

/** Asks for the few settings, and starts the job. */
public final class InferWizard extends Wizard {
    public static final String TITLE = "Infer Contracts";

    private final IWorkbenchPage workbenchPage;
    private final InferPage page;

    public InferWizard(IWorkbenchPage workbenchPage, Subject subject) throws CoreException {
        this.workbenchPage = workbenchPage;
        page = new InferPage(subject);
        setWindowTitle(TITLE);
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        try {
            if (!Builds.saveEditors(page.project())) {
                return false;
            }
            Request request = page.request();
            if (!request.networkFile()
                    .map(NetworkFile::file)
                    .filter(IFile::exists)
                    .map(this::mayReplace)
                    .orElse(true)) {
                return false;
            }
            page.remember();
            new ContractJob(request, ContractsView.presenter(workbenchPage)).start();
            return true;
        } catch (CoreException e) {
            page.setErrorMessage(e.getMessage());
            return false;
        }
    }

    private boolean mayReplace(IFile file) {
        return MessageDialog.openConfirm(
                getShell(),
                "Replace File",
                "Replace " + file.getProjectRelativePath()
                        + " once the network is trained? The local history keeps it.");
    }
}
