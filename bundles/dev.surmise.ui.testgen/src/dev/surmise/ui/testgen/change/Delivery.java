package dev.surmise.ui.testgen.change;

import dev.surmise.testgen.SourceFile;
import dev.surmise.ui.Failures;
import dev.surmise.ui.testgen.request.TestFolder;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.junit.launcher.JUnitLaunchShortcut;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;

/** Previews the tests, and runs them in the JUnit view once they are in the project. */
public final class Delivery {
    private Delivery() {}

    /** A preview with no page before it. */
    private static final class Preview extends RefactoringWizard {
        Preview(AddTests refactoring) {
            super(refactoring, DIALOG_BASED_USER_INTERFACE | NO_BACK_BUTTON_ON_STATUS_DIALOG);
            setDefaultPageTitle(AddTests.NAME);
        }

        @Override
        protected void addUserInputPages() {}
    }

    public static void offer(IWorkbenchPage page, TestFolder folder, List<SourceFile> files) {
        var refactoring = new AddTests(folder, files);
        try {
            boolean done =
                    folder.project().exists() && refactoring.createChange(null).getChildren().length == 0;
            if (done
                    || new RefactoringWizardOpenOperation(new Preview(refactoring))
                                    .run(page.getWorkbenchWindow().getShell(), AddTests.NAME)
                            == IDialogConstants.OK_ID) {
                run(page, folder, refactoring.present());
            }
        } catch (CoreException e) {
            Failures.tell(AddTests.NAME, e.getMessage());
        } catch (InterruptedException cancelled) {
            // The user has cancelled the wait for other jobs, and the view still offers the tests.
        }
    }

    private static void run(IWorkbenchPage page, TestFolder folder, List<IFile> files) throws CoreException {
        if (files.isEmpty()) {
            return;
        }
        IDE.openEditor(page, files.get(0));
        if (folder.newEntry().isEmpty() && folder.junitEntry().isEmpty()) {
            new JUnitLaunchShortcut().launch(new StructuredSelection(around(folder, files)), ILaunchManager.RUN_MODE);
        }
    }

    /** A JUnit launch takes one class, one package or one source folder. */
    private static IJavaElement around(TestFolder folder, List<IFile> files) {
        if (files.size() == 1) {
            return JavaCore.createCompilationUnitFrom(files.get(0)).findPrimaryType();
        }
        return files.stream().map(IFile::getParent).distinct().count() == 1
                ? JavaCore.createCompilationUnitFrom(files.get(0)).getParent()
                : folder.root();
    }
}
