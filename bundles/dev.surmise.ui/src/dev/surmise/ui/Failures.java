package dev.surmise.ui;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.statushandlers.StatusManager;

/** Tells the user what went wrong. Only what is Surmise's own fault goes to the Error Log. */
public final class Failures {
    private Failures() {}

    /** Something that the user can mend, for code that must throw. */
    public static CoreException refusal(String message) {
        return new CoreException(Status.error(message));
    }

    /** The same for the first mistake in a file. */
    public static CoreException refusal(IFile file, BadInputException mistake) {
        return refusal(describe(file, mistake.problems().get(0)));
    }

    /** Names the file and the line, for a dialog. */
    public static String describe(IFile file, Problem problem) {
        return file.getName()
                + problem.range().map(range -> ", line " + range.line()).orElse("") + ": " + problem.message();
    }

    /** Shows something that the user can mend. Any thread may call it. */
    public static void tell(String title, String message) {
        PlatformUI.getWorkbench()
                .getDisplay()
                .asyncExec(() -> MessageDialog.openError(
                        PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(), title, message));
    }

    /** Logs something that should not have happened, and shows a plain message. */
    public static void unexpected(String message, Throwable cause) {
        IStatus status = Status.error(message, cause);
        StatusManager.getManager().handle(status, StatusManager.LOG | StatusManager.SHOW);
    }
}
