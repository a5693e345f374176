package dev.surmise.ui.change;

import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.ui.IWorkbenchPage;

/** A preview with no page before it. */
public final class Preview extends RefactoringWizard {
    private Preview(Refactoring refactoring) {
        super(refactoring, DIALOG_BASED_USER_INTERFACE | NO_BACK_BUTTON_ON_STATUS_DIALOG);
        setDefaultPageTitle(refactoring.getName());
    }

    /** Says whether the user has made the change. */
    public static boolean offer(IWorkbenchPage page, Refactoring refactoring) {
        try {
            return new RefactoringWizardOpenOperation(new Preview(refactoring))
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
