package dev.surmise.ui.examples;

import dev.surmise.ui.wizard.Creation;
import java.util.Objects;
import org.eclipse.core.resources.IFile;
import org.eclipse.ui.IWorkbenchWindow;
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
        IFile spec = example.project().getFile("lockout/Lockout.surmise");
        IWorkbenchWindow window = Objects.requireNonNullElse(
                getWorkbench().getActiveWorkbenchWindow(), getWorkbench().getWorkbenchWindows()[0]);
        return new Creation("The examples", monitor -> example.create(), spec)
                .finish(page, true, window.getActivePage());
    }
}
