package dev.surmise.ui.examples;

import dev.surmise.ui.Failures;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.actions.WorkspaceModifyOperation;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** Creates the example project, and opens its first specification. */
public final class ExamplesWizard extends BasicNewResourceWizard {
    private final ExamplesPage page = new ExamplesPage();

    @Override
    public void addPages() {
        setWindowTitle("New Surmise Examples");
        setNeedsProgressMonitor(true);
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        if (!page.isStillValid()) {
            return false;
        }
        ExampleProject example = page.result();
        try {
            getContainer().run(true, false, new WorkspaceModifyOperation() {
                @Override
                protected void execute(IProgressMonitor monitor) throws CoreException {
                    example.create();
                }
            });
            IFile spec = example.project().getFile("lockout/Lockout.surmise");
            IWorkbenchWindow window = Objects.requireNonNullElse(
                    getWorkbench().getActiveWorkbenchWindow(), getWorkbench().getWorkbenchWindows()[0]);
            selectAndReveal(spec, window);
            IDE.openEditor(window.getActivePage(), spec);
            return true;
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof CoreException refusal) {
                page.setErrorMessage(refusal.getStatus().getMessage());
            } else {
                Failures.unexpected("The examples could not be created.", e.getCause());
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
