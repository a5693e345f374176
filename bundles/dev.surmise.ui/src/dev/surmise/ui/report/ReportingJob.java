package dev.surmise.ui.report;

import dev.surmise.core.BadInputException;
import dev.surmise.worker.SystemFailure;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.IJobChangeListener;

/** A job that reports to a view as it goes, and is the only one of its family. */
public abstract class ReportingJob<R> extends ProjectJob {
    private final Consumer<R> listener;
    private final List<String> remarks = new CopyOnWriteArrayList<>();
    private boolean ended;

    /** @param listener is called on any thread */
    protected ReportingJob(String name, String family, IProject project, Consumer<R> listener) {
        super(name, family, project);
        this.listener = listener;
        // Also a job that breaks, or is cancelled before it starts, comes to an end.
        addJobChangeListener(IJobChangeListener.onDone(event -> publish(RunState.CANCELLED)));
    }

    /** The message of an exception becomes a remark. */
    protected abstract void work(SubMonitor monitor) throws CoreException, BadInputException, SystemFailure;

    protected abstract R report(RunState state, List<String> remarks);

    /** Takes the place of a run that is under way. */
    public final void start() {
        supersede(other -> true);
        publish(RunState.RUNNING);
        schedule();
    }

    @Override
    protected final IStatus run(IProgressMonitor monitor) {
        try {
            work(SubMonitor.convert(monitor, getName(), 1));
        } catch (CoreException | BadInputException | SystemFailure e) {
            remark(e.getMessage());
        } catch (CancellationException | OperationCanceledException e) {
            monitor.setCanceled(true);
        }
        boolean cancelled = monitor.isCanceled();
        // Listeners hear of the end only some time after the job has gone.
        publish(cancelled ? RunState.CANCELLED : RunState.FINISHED);
        return cancelled ? Status.CANCEL_STATUS : Status.OK_STATUS;
    }

    protected final void remark(String sentence) {
        remarks.add(sentence);
    }

    /** In turn, so that an earlier state cannot arrive after a later one. */
    protected final synchronized void publish(RunState state) {
        if (!isSuperseded() && !ended) {
            ended = state != RunState.RUNNING;
            listener.accept(report(state, remarks));
        }
    }
}
