package dev.surmise.ui.regex.dialog;

import dev.surmise.ui.regex.change.RepairRefactoring;
import dev.surmise.ui.regex.source.RegexSite;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;

/** The repair dialog, with the platform's preview behind it. */
public final class RepairWizard extends RefactoringWizard {
    private final boolean hasJUnit;

    public RepairWizard(RegexSite site) throws JavaModelException {
        super(new RepairRefactoring(site), DIALOG_BASED_USER_INTERFACE | PREVIEW_EXPAND_FIRST_NODE);
        hasJUnit = site.unit().getJavaProject().findType("org.junit.jupiter.api.Test") != null;
        setDefaultPageTitle(RepairRefactoring.NAME);
    }

    @Override
    protected void addUserInputPages() {
        addPage(new RepairPage((RepairRefactoring) getRefactoring(), hasJUnit));
    }
}
