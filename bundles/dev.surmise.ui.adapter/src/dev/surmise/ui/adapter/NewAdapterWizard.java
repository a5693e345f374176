package dev.surmise.ui.adapter;

import dev.surmise.ui.adapter.internal.AdapterPage;
import dev.surmise.ui.adapter.internal.NewAdapter;
import dev.surmise.ui.wizard.Creation;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;

/** Creates an adapter for a Java class, and a specification that names it. */
public final class NewAdapterWizard extends Wizard implements INewWizard {
    private final AdapterPage page = new AdapterPage();
    private IWorkbenchPage workbenchPage;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("New Surmise Adapter");
        workbenchPage = workbench.getWorkbenchWindows()[0].getActivePage();
        if (workbench.getActiveWorkbenchWindow() != null) {
            workbenchPage = workbench.getActiveWorkbenchWindow().getActivePage();
        }
        page.init(selection, workbenchPage);
    }

    @Override
    public void addPages() {
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        NewAdapter adapter = page.result();
        return new Creation("The adapter", monitor -> adapter.create(), adapter.spec())
                .finish(page, false, workbenchPage);
    }
}
