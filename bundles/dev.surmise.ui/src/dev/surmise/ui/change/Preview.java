package dev.surmise.ui.change;

import dev.surmise.ui.HelpPage;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.ui.IWorkbenchPage;

/** A preview with no page before it. */
public final class Preview extends ChangeWizard {
    private Preview(Refactoring refactoring, HelpPage help) {
        super(refactoring, NO_BACK_BUTTON_ON_STATUS_DIALOG, help);
        setDefaultPageTitle(refactoring.getName());
    }

    /** Says whether the user has made the change. */
    public static boolean offer(IWorkbenchPage page, Refactoring refactoring, HelpPage help) {
        try {
            return new RefactoringWizardOpenOperation(new Preview(refactoring, help))
                            .run(page.getWorkbenchWindow().getShell(), refactoring.getName())
                    == IDialogConstants.OK_ID;
        } catch (InterruptedException cancelled) {
            // The user has cancelled the wait for other jobs.
            return false;
        }
    }

    @Override
    protected void addUserInputPages() {}
}
