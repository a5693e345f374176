package dev.surmise.ui.regex.dialog;

import dev.surmise.core.BadInputException;
import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import dev.surmise.ui.Builds;
import dev.surmise.ui.Failures;
import dev.surmise.ui.regex.change.RepairRefactoring;
import dev.surmise.ui.regex.change.Subject;
import dev.surmise.ui.regex.request.RepairRequest;
import dev.surmise.ui.regex.source.RegexSite;
import java.lang.reflect.InvocationTargetException;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;

/**
 * Opens the repair dialog, which applies its result through a preview and as one change to undo.
 *
 * <pre>{@code
 * RepairDialog.open(shell, file, () -> new RepairRequest(
 *         new Regex("\\d+", Mode.MATCHES),
 *         new Judge.External(new OracleSource.Method("com.acme.Versions#isValid")),
 *         Map.of("1.2", true),
 *         List.of(),
 *         pattern -> editOf(document.get(), pattern)));
 * }</pre>
 */
public final class RepairDialog {
    /** Reads from the file as it is now. It is called again after saving, since save actions may move the regex. */
    @FunctionalInterface
    public interface Reader<T> {
        /** Either exception is shown to the user in place of the dialog. */
        T read() throws CoreException, BadInputException;
    }

    private RepairDialog() {}

    /**
     * Offers to save the project's editors, builds it, and returns when the dialog has closed. Call it on the UI thread.
     *
     * @param file takes the edit; an oracle runs in its folder, on its project's class path
     */
    public static void open(Shell shell, IFile file, Reader<RepairRequest> request) {
        show(shell, () -> new Subject(file, request.read(), Optional.empty()));
    }

    /** The same for a regex in Java code, for which the dialog can also write a test. */
    public static void openOnJava(Shell shell, Reader<RegexSite> site) {
        show(shell, () -> Subject.of(site.read()));
    }

    private static void show(Shell shell, Reader<Subject> reader) {
        try {
            Subject unsaved = reader.read();
            Regex.of(unsaved.pattern(), Mode.MATCHES);
            IProject project = unsaved.file().getProject();
            if (Builds.saveEditors(project)) {
                build(project);
                new RefactoringWizardOpenOperation(new RepairWizard(reader.read())).run(shell, RepairRefactoring.NAME);
            }
        } catch (CoreException | BadInputException refusal) {
            Failures.tell("Cannot Repair", refusal.getMessage());
        } catch (InvocationTargetException e) {
            Failures.unexpected("The project could not be built.", e.getCause());
        } catch (InterruptedException cancelled) {
            // The user cancelled the build.
        }
    }

    /** A method that judges strings runs from class files, and the dialog locks the workspace against builds. */
    private static void build(IProject project) throws InvocationTargetException, InterruptedException {
        PlatformUI.getWorkbench().getProgressService().busyCursorWhile(monitor -> {
            try {
                Builds.build(project, monitor);
            } catch (CoreException e) {
                throw new InvocationTargetException(e);
            }
        });
    }
}
