package dev.surmise.ui.wizard;

import org.eclipse.jface.wizard.IWizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.IWorkbenchPage;

/** Opens a wizard, without waiting for it to close. */
public final class Wizards {
    private Wizards() {}

    public static void open(IWorkbenchPage page, IWizard wizard) {
        WizardDialog dialog = new WizardDialog(page.getWorkbenchWindow().getShell(), wizard);
        dialog.setHelpAvailable(false);
        dialog.setBlockOnOpen(false);
        dialog.open();
    }
}
