package dev.surmise.ui.report;

import dev.surmise.ui.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;

/** A job whose report goes to the Console. What keeps it from finishing is also shown in a dialog. */
public abstract class ConsoleJob extends ProjectJob {
    private final String console;
    private final String refusalTitle;
    private final IFile subject;

    protected ConsoleJob(String name, String family, String console, String refusalTitle, IFile subject) {
        super(name, family, subject.getProject());
        this.console = console;
        this.refusalTitle = refusalTitle;
        this.subject = subject;
    }

    /**
     * @param report takes the report, line by line
     * @throws CoreException with a message for the user
     */
    protected abstract void work(IProgressMonitor monitor, Consumer<String> report) throws CoreException;

    /** Whether it takes the place of an earlier job of its kind for the same file. */
    protected boolean replaces(ConsoleJob earlier) {
        return true;
    }

    public final void start() {
        supersede(job -> job instanceof ConsoleJob other
                && other.console.equals(console)
                && other.subject.equals(subject)
                && replaces(other));
        schedule();
    }

    @Override
    protected final IStatus run(IProgressMonitor monitor) {
        monitor.beginTask(getName(), IProgressMonitor.UNKNOWN);
        Transcript transcript = new Transcript(console);
        transcript.begin(getName(), true);
        List<String> report = new ArrayList<>();
        try {
            work(monitor, report::add);
        } catch (CancellationException | OperationCanceledException e) {
            report.add(RunState.NO_RESULT + " Nothing has changed.");
        } catch (CoreException e) {
            report.add(e.getMessage());
            Failures.tell(refusalTitle, e.getMessage());
        }
        if (!isSuperseded()) {
            transcript.end(String.join("\n", report));
            transcript.show();
        }
        return monitor.isCanceled() ? Status.CANCEL_STATUS : Status.OK_STATUS;
    }
}
