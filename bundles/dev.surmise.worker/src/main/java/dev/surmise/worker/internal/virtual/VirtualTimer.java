package dev.surmise.worker.internal.virtual;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Date;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Takes the place of {@link Timer}. */
@SuppressWarnings("JavaUtilDate") // Timer's own methods take dates.
public class VirtualTimer extends Timer {
    private final VirtualScheduledPool pool = new VirtualScheduledPool(1);

    @SuppressWarnings("this-escape") // Timer.cancel calls nothing that a subclass can override.
    public VirtualTimer() {
        super(true);
        // Ends the real thread that no constructor of Timer can do without.
        super.cancel();
    }

    public VirtualTimer(boolean daemon) {
        this();
    }

    public VirtualTimer(String name) {
        this();
    }

    public VirtualTimer(String name, boolean daemon) {
        this();
    }

    @Override
    public void schedule(TimerTask task, long delay) {
        start(task, nanos(delay), null);
    }

    @Override
    public void schedule(TimerTask task, Date time) {
        start(task, until(time), null);
    }

    @Override
    public void schedule(TimerTask task, long delay, long period) {
        start(task, nanos(delay), fromEachStart(period));
    }

    @Override
    public void schedule(TimerTask task, Date first, long period) {
        start(task, until(first), fromEachStart(period));
    }

    @Override
    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        start(task, nanos(delay), atFixedRate(period));
    }

    @Override
    public void scheduleAtFixedRate(TimerTask task, Date first, long period) {
        start(task, until(first), atFixedRate(period));
    }

    @Override
    public void cancel() {
        pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        pool.shutdown();
    }

    private void start(TimerTask task, long delay, VirtualScheduledPool.@Nullable Repeat repeat) {
        if (!(task instanceof Task virtual)) {
            throw Failures.unsupported("schedules a TimerTask from another class loader");
        }
        if (pool.isShutdown()) {
            throw new IllegalStateException("Timer already cancelled.");
        }
        if (virtual.future != null || virtual.cancelled) {
            throw new IllegalStateException("Task already scheduled or cancelled");
        }
        virtual.future = pool.start(Executors.callable(() -> fire(virtual, repeat == null)), delay, repeat);
    }

    private void fire(Task task, boolean last) {
        if (pool.isShutdown()) {
            return;
        }
        task.firedAt = Clocks.currentTimeMillis();
        task.cancelled = last;
        try {
            task.run();
        } catch (RuntimeException thrown) {
            // A real timer dies with its thread.
            cancel();
            throw thrown;
        }
    }

    private static long nanos(long delay) {
        if (delay < 0) {
            throw new IllegalArgumentException("Negative delay.");
        }
        return MILLISECONDS.toNanos(delay);
    }

    private static long until(Date time) {
        return MILLISECONDS.toNanos(time.getTime() - Clocks.currentTimeMillis());
    }

    private static VirtualScheduledPool.Repeat fromEachStart(long period) {
        long nanos = VirtualScheduledPool.positive(period, MILLISECONDS);
        return (due, began) -> Timeline.plus(began, nanos);
    }

    private static VirtualScheduledPool.Repeat atFixedRate(long period) {
        long nanos = VirtualScheduledPool.positive(period, MILLISECONDS);
        return (due, began) -> Timeline.plus(due, nanos);
    }

    /** Takes the place of {@link TimerTask}, whose state only the real timer can see. */
    public abstract static class Task extends TimerTask {
        private @Nullable Future<?> future;
        private boolean cancelled;
        private long firedAt;

        protected Task() {}

        @Override
        public boolean cancel() {
            boolean prevented = !cancelled && future != null && future.cancel(false);
            cancelled = true;
            return prevented;
        }

        @Override
        public long scheduledExecutionTime() {
            return firedAt;
        }
    }
}
