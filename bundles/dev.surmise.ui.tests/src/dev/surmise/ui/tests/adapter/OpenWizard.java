package dev.surmise.ui.tests.adapter;

import static dev.surmise.ui.tests.Controls.within;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.adapter.NewAdapterWizard;
import java.util.List;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IType;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;

/** The real wizard, worked through its widgets. */
public final class OpenWizard implements AutoCloseable {
    private final NewAdapterWizard wizard = new NewAdapterWizard();
    private final WizardDialog dialog;

    public OpenWizard(IJavaElement... selected) {
        wizard.init(PlatformUI.getWorkbench(), new StructuredSelection(selected));
        dialog = new WizardDialog(
                PlatformUI.getWorkbench().getWorkbenchWindows()[0].getShell(), wizard);
        dialog.setBlockOnOpen(false);
        dialog.open();
    }

    /** Accepts all that the wizard proposes. The new spec is then in the active editor. */
    public static void finishFor(IType type) {
        try (OpenWizard wizard = new OpenWizard(type)) {
            wizard.finish();
        }
    }

    public void finish() {
        assertTrue(wizard.canFinish(), page().getErrorMessage());
        assertTrue(wizard.performFinish(), () -> page().getErrorMessage());
    }

    /** Ticks the methods whose rows match, and no others. */
    public void tick(String regex) {
        Table table = within(page().getControl(), Table.class).findFirst().orElseThrow();
        for (TableItem item : table.getItems()) {
            item.setChecked(item.getText().matches(regex));
        }
        Event event = new Event();
        event.item = table.getItem(0);
        event.detail = SWT.CHECK;
        table.notifyListeners(SWT.Selection, event);
    }

    /** The fields for class, folder, package and name, and the advice. */
    List<Text> texts() {
        return within(page().getControl(), Text.class).toList();
    }

    IWizardPage page() {
        return wizard.getStartingPage();
    }

    @Override
    public void close() {
        dialog.close();
    }
}
