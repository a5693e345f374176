package dev.surmise.ui;

import dev.surmise.core.Cancellation;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;

/** Works in the background on the newest of the inputs that it is given, and delivers on the UI thread. */
public final class Latest<I, O> {
    private final class Request {
        private final I input;
        private volatile boolean stale;

        Request(I input) {
            this.input = input;
        }
    }

    private final Display display = PlatformUI.getWorkbench().getDisplay();
    private final BiFunction<I, Cancellation, O> work;
    private final BiConsumer<I, O> delivery;
    private final Consumer<String> failure;
    private final Job job;

    /** The requests that may still be delivered, from old to new. */
    private final Deque<Request> open = new ConcurrentLinkedDeque<>();

    private Request started;

    /** @param failure gets a sentence for the user in place of a result, if the work has a bug */
    public Latest(
            String name, BiFunction<I, Cancellation, O> work, BiConsumer<I, O> delivery, Consumer<String> failure) {
        this.failure = failure;
        this.work = work;
        this.delivery = delivery;
        job = Job.create(name, this::run);
        job.setPriority(Job.SHORT);
        job.setSystem(true);
    }

    /** Lets the work in hand finish first, so that a stream of inputs still gives results. */
    public void queue(I input) {
        open.add(new Request(input));
        job.schedule();
    }

    /** Cancels the work in hand, unless it is for the same input. */
    public void replace(I input) {
        Request newest = open.peekLast();
        if (newest == null || !newest.input.equals(input)) {
            cancel();
            queue(input);
        }
    }

    public void cancel() {
        open.forEach(request -> request.stale = true);
        open.clear();
    }

    private IStatus run(IProgressMonitor monitor) {
        Request request = open.peekLast();
        if (request == null || request == started) {
            return Status.OK_STATUS;
        }
        started = request;
        try {
            O output = work.apply(request.input, () -> request.stale || monitor.isCanceled());
            deliver(request, () -> delivery.accept(request.input, output));
            return Status.OK_STATUS;
        } catch (CancellationException e) {
            open.remove(request);
            return Status.CANCEL_STATUS;
        } catch (RuntimeException | StackOverflowError bug) {
            String message = job.getName() + " failed because of a bug in Surmise. The Error Log has the details.";
            ILog.get().error(message, bug);
            deliver(request, () -> failure.accept(message));
            return Status.OK_STATUS;
        }
    }

    private void deliver(Request request, Runnable outcome) {
        if (display.isDisposed()) {
            return;
        }
        display.asyncExec(() -> {
            if (!request.stale) {
                while (open.contains(request)) {
                    open.poll();
                }
                outcome.run();
            }
        });
    }
}
