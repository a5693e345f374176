package dev.surmise.ui.report;

import java.util.function.Consumer;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;

/** A job that reports as it goes, and is the only one of its family. */
public abstract class ReportingJob<R> extends Job {
    private final String family;
    private final Consumer<R> listener;
    private volatile boolean superseded;

    /** @param listener is called on any thread */
    protected ReportingJob(String name, String family, Consumer<R> listener) {
        super(name);
        this.family = family;
        this.listener = listener;
        // Also a job that is cancelled before it starts comes to an end.
        addJobChangeListener(IJobChangeListener.onDone(
                event -> publish(event.getResult().isOK() ? RunState.FINISHED : RunState.CANCELLED)));
    }

    protected abstract R report(RunState state);

    /** Takes the place of a run that is under way. */
    public final void start() {
        for (Job job : getJobManager().find(family)) {
            if (job instanceof ReportingJob<?> other) {
                other.superseded = true;
                other.cancel();
            }
        }
        publish(RunState.RUNNING);
        schedule();
    }

    @Override
    public final boolean belongsTo(Object wanted) {
        return family.equals(wanted);
    }

    /** In turn, so that an earlier state cannot arrive after a later one. */
    protected final synchronized void publish(RunState state) {
        if (!superseded) {
            listener.accept(report(state));
        }
    }
}
