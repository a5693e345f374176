package dev.surmise.ui.regex.dialog;

import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.change.ChangeWizard;
import dev.surmise.ui.regex.change.RepairRefactoring;
import dev.surmise.ui.regex.change.Subject;
import org.eclipse.jdt.core.JavaModelException;

/** The repair dialog, with the platform's preview behind it. */
final class RepairWizard extends ChangeWizard {
    static final String REFUSED = "Cannot Apply the Repair";

    private final boolean hasJUnit;

    RepairWizard(Subject subject) throws JavaModelException {
        super(new RepairRefactoring(subject), PREVIEW_EXPAND_FIRST_NODE, HelpPage.REPAIR);
        hasJUnit = subject.site().isPresent()
                && subject.site().get().unit().getJavaProject().findType("org.junit.jupiter.api.Test") != null;
        setDefaultPageTitle(RepairRefactoring.NAME);
    }

    @Override
    protected void addUserInputPages() {
        addPage(new RepairPage(refactoring(), hasJUnit));
    }

    /** The platform would refuse a stale change too, but close the dialog with the result in it. */
    @Override
    public boolean performFinish() {
        if (!(getContainer().getCurrentPage() instanceof RepairPage)
                && !refactoring().isCurrent()) {
            Failures.tell(
                    REFUSED,
                    refactoring().subject().file().getName()
                            + " has changed since this preview. Go back, and try again.");
            return false;
        }
        return super.performFinish();
    }

    private RepairRefactoring refactoring() {
        return (RepairRefactoring) getRefactoring();
    }
}
