package dev.surmise.ui.infer;

import org.eclipse.jface.wizard.IWizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.IWorkbenchPage;

/** Opens this bundle's wizards. */
final class Wizards {
    private Wizards() {}

    static void open(IWorkbenchPage page, IWizard wizard) {
        WizardDialog dialog = new WizardDialog(page.getWorkbenchWindow().getShell(), wizard);
        dialog.setHelpAvailable(false);
        dialog.setBlockOnOpen(false);
        dialog.open();
    }
}
