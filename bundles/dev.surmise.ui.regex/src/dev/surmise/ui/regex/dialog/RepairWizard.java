package dev.surmise.ui.regex.dialog;

import dev.surmise.ui.HelpPage;
import dev.surmise.ui.change.ChangeWizard;
import dev.surmise.ui.regex.change.RepairRefactoring;
import dev.surmise.ui.regex.change.Subject;
import org.eclipse.jdt.core.JavaModelException;

/** The repair dialog, with the platform's preview behind it. */
final class RepairWizard extends ChangeWizard {
    private final boolean hasJUnit;

    RepairWizard(Subject subject) throws JavaModelException {
        super(new RepairRefactoring(subject), PREVIEW_EXPAND_FIRST_NODE, HelpPage.REPAIR);
        hasJUnit = subject.site().isPresent()
                && subject.site().get().unit().getJavaProject().findType("org.junit.jupiter.api.Test") != null;
        setDefaultPageTitle(RepairRefactoring.NAME);
    }

    @Override
    protected void addUserInputPages() {
        addPage(new RepairPage((RepairRefactoring) getRefactoring(), hasJUnit));
    }
}
