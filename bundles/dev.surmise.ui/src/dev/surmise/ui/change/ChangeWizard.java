package dev.surmise.ui.change;

import dev.surmise.ui.HelpPage;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;

/** The dialog of a change with a preview, and with a page in the manual. */
public abstract class ChangeWizard extends RefactoringWizard {
    private final HelpPage help;

    protected ChangeWizard(Refactoring refactoring, int flags, HelpPage help) {
        super(refactoring, flags | DIALOG_BASED_USER_INTERFACE | SHOW_HELP_CONTROL);
        this.help = help;
    }

    /** This is the first call that a refactoring's dialog makes once it has a shell. */
    @Override
    public IWizardPage getStartingPage() {
        help.cover(getShell());
        return super.getStartingPage();
    }
}
