package dev.surmise.ui.wizard;

import dev.surmise.ui.HelpPage;
import org.eclipse.jface.wizard.IWizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.IWorkbenchPage;

/** Opens a wizard, without waiting for it to close. */
public final class Wizards {
    private Wizards() {}

    public static void open(IWorkbenchPage page, IWizard wizard, HelpPage help) {
        WizardDialog dialog = new WizardDialog(page.getWorkbenchWindow().getShell(), wizard);
        dialog.setBlockOnOpen(false);
        help.open(dialog);
    }
}
