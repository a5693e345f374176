package dev.surmise.ui.infer.run;

import dev.surmise.ui.Failures;
import dev.surmise.ui.learning.run.Transcript;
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
import org.eclipse.core.runtime.jobs.Job;

/** A job whose report goes to the Console. What keeps it from finishing is also shown in a dialog. */
abstract class ReportingJob extends Job {
    private static final String FAMILY = "dev.surmise.ui.infer";

    private final String console;
    private final String refusalTitle;
    private final IFile subject;
    private volatile boolean superseded;

    /** @param subject a new job of the same kind for this file takes the place of this one */
    ReportingJob(String name, String console, String refusalTitle, IFile subject) {
        super(name);
        this.console = console;
        this.refusalTitle = refusalTitle;
        this.subject = subject;
    }

    /**
     * @param report takes the report, line by line
     * @throws CoreException with a message for the user
     */
    abstract void work(IProgressMonitor monitor, Consumer<String> report) throws CoreException;

    public final void start() {
        for (Job job : getJobManager().find(FAMILY)) {
            if (job instanceof ReportingJob other && other.console.equals(console) && other.subject.equals(subject)) {
                other.superseded = true;
                other.cancel();
            }
        }
        schedule();
    }

    /** Whether a later job has taken over, so that this one must leave nothing behind. */
    final boolean isSuperseded() {
        return superseded;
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
            report.add("Cancelled. Nothing has changed.");
        } catch (CoreException e) {
            report.add(e.getMessage());
            Failures.tell(refusalTitle, e.getMessage());
        }
        transcript.end(String.join("\n", report));
        transcript.show();
        return monitor.isCanceled() ? Status.CANCEL_STATUS : Status.OK_STATUS;
    }

    @Override
    public final boolean belongsTo(Object family) {
        return FAMILY.equals(family);
    }
}
