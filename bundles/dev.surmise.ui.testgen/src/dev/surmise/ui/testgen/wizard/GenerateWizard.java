package dev.surmise.ui.testgen.wizard;

import dev.surmise.ui.testgen.request.Scope;
import dev.surmise.ui.testgen.run.GenerateJob;
import dev.surmise.ui.testgen.view.Presenter;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;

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
            if (!saveEditors(page.project())) {
                return false;
            }
            var job = new GenerateJob(page.request(), new Presenter(workbenchPage));
            page.remember();
            job.start();
            return true;
        } catch (CoreException e) {
            page.setErrorMessage(e.getMessage());
            return false;
        }
    }

    /** Asks about the unsaved files of the project, and of those that it uses. */
    private static boolean saveEditors(IProject project) throws CoreException {
        return IDE.saveAllEditors(
                Stream.concat(Stream.of(project), Stream.of(project.getReferencedProjects()))
                        .toArray(IResource[]::new),
                true);
    }
}
