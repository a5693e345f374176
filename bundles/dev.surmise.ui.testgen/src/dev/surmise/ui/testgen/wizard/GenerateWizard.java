package dev.surmise.ui.testgen.wizard;

import dev.surmise.ui.Builds;
import dev.surmise.ui.testgen.request.Scope;
import dev.surmise.ui.testgen.run.GenerateJob;
import dev.surmise.ui.testgen.view.ReportView;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IWorkbenchPage;

/** Asks for the few settings, and starts the job. */
public final class GenerateWizard extends Wizard {
    public static final String TITLE = "Generate Tests";

    private final IWorkbenchPage workbenchPage;
    private final GeneratePage page;

    public GenerateWizard(IWorkbenchPage workbenchPage, List<Scope> scopes) throws JavaModelException {
        this.workbenchPage = workbenchPage;
        page = new GeneratePage(scopes);
        setWindowTitle(TITLE);
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        try {
            if (!Builds.saveEditors(page.project())) {
                return false;
            }
            var job = new GenerateJob(page.request(), ReportView.presenter(workbenchPage));
            page.remember();
            job.start();
            return true;
        } catch (CoreException e) {
            page.setErrorMessage(e.getMessage());
            return false;
        }
    }
}
