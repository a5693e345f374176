package dev.surmise.ui.adapter;

import dev.surmise.ui.Failures;
import dev.surmise.ui.adapter.internal.AdapterPage;
import dev.surmise.ui.adapter.internal.NewAdapter;
import java.lang.reflect.InvocationTargetException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.actions.WorkspaceModifyDelegatingOperation;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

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
        try {
            getContainer().run(false, false, new WorkspaceModifyDelegatingOperation(monitor -> {
                try {
                    adapter.create();
                } catch (CoreException e) {
                    throw new InvocationTargetException(e);
                }
            }));
            BasicNewResourceWizard.selectAndReveal(adapter.spec(), workbenchPage.getWorkbenchWindow());
            IDE.openEditor(workbenchPage, adapter.spec());
            return true;
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof CoreException refusal) {
                page.setErrorMessage(refusal.getStatus().getMessage());
            } else {
                Failures.unexpected("The adapter could not be created.", e.getCause());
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
