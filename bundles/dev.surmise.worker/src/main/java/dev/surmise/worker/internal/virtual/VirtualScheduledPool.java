package dev.surmise.worker.internal.virtual;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Delayed;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Takes the place of {@link ScheduledThreadPoolExecutor}, whose other ways to take a task all call schedule. */
public class VirtualScheduledPool extends ScheduledThreadPoolExecutor {
    private static final Timeline TIME = Timeline.INSTANCE;

    private final Queue<Runnable> backlog = new ArrayDeque<>();
    private final Workers workers = new Workers(backlog, Runnable::run);
    private final Set<Task<?>> pending = new LinkedHashSet<>();

    @SuppressWarnings("UnnecessaryLambda") // One identity, so that it is registered once.
    private final Runnable nextTest = () -> forgetTest();

    /** When a periodic task is due again, from when it was due and when it began. */
    @FunctionalInterface
    interface Repeat {
        long next(long due, long began);
    }

    public VirtualScheduledPool(int threads) {
        super(threads);
    }

    public VirtualScheduledPool(int threads, ThreadFactory factory) {
        super(threads, factory);
    }

    public VirtualScheduledPool(int threads, RejectedExecutionHandler handler) {
        super(threads, handler);
    }

    public VirtualScheduledPool(int threads, ThreadFactory factory, RejectedExecutionHandler handler) {
        super(threads, factory, handler);
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return start(Executors.callable(task), Math.max(0, unit.toNanos(delay)), null);
    }

    @Override
    public <T> ScheduledFuture<T> schedule(Callable<T> task, long delay, TimeUnit unit) {
        return start(task, Math.max(0, unit.toNanos(delay)), null);
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
        long nanos = positive(period, unit);
        return start(
                Executors.callable(task), Math.max(0, unit.toNanos(delay)), (due, began) -> Timeline.plus(due, nanos));
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit) {
        long nanos = positive(pause, unit);
        Repeat repeat = (due, began) -> Timeline.plus(TIME.now(), nanos);
        return start(Executors.callable(task), Math.max(0, unit.toNanos(delay)), repeat);
    }

    @Override
    public boolean remove(Runnable task) {
        return task instanceof Task<?> scheduled && scheduled.cancel(false);
    }

    @Override
    public void shutdown() {
        super.shutdown();
        for (Task<?> task : List.copyOf(pending)) {
            boolean kept = task.repeat != null
                    ? getContinueExistingPeriodicTasksAfterShutdownPolicy()
                    : getExecuteExistingDelayedTasksAfterShutdownPolicy() || task.due <= TIME.now();
            if (!kept) {
                task.cancel(false);
            }
        }
    }

    @Override
    public List<Runnable> shutdownNow() {
        super.shutdown();
        List<Runnable> dropped = List.copyOf(pending);
        pending.clear();
        backlog.clear();
        workers.interrupt();
        return dropped;
    }

    @Override
    public boolean isTerminated() {
        return isShutdown() && pending.isEmpty() && workers.taken() == 0;
    }

    @Override
    public boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
        return Waiting.until(this::isTerminated, unit.toNanos(time));
    }

    static long positive(long period, TimeUnit unit) {
        if (period <= 0) {
            throw new IllegalArgumentException("Non-positive period.");
        }
        return unit.toNanos(period);
    }

    <T> ScheduledFuture<T> start(Callable<T> callable, long delay, @Nullable Repeat repeat) {
        Task<T> task = new Task<>(callable, delay, repeat);
        if (isShutdown()) {
            getRejectedExecutionHandler().rejectedExecution(task, this);
        } else {
            TIME.plan(task.due, task.arrival);
            pending.add(task);
            TIME.beforeNextTest(nextTest);
        }
        return task;
    }

    /** Drops the last test's tasks. A static initializer will not run again, so its periodic tasks start anew. */
    private void forgetTest() {
        workers.clear();
        pending.removeIf(task -> !task.standing);
        for (Task<?> task : pending) {
            task.due = Timeline.plus(TIME.now(), task.delay);
            TIME.replan(task.due, task.arrival);
            TIME.beforeNextTest(nextTest);
        }
    }

    private final class Task<T> extends VirtualFuture<T> implements ScheduledFuture<T> {
        private final long delay;
        private final @Nullable Repeat repeat;
        private final boolean standing;
        private final Runnable arrival = this::arrive;
        private long due;

        Task(Callable<T> callable, long delay, @Nullable Repeat repeat) {
            super(callable);
            this.delay = delay;
            this.repeat = repeat;
            standing = repeat != null && Threads.inStaticInitializer();
            due = Timeline.plus(TIME.now(), delay);
        }

        private void arrive() {
            if (!pending.contains(this)) {
                return;
            }
            if (workers.taken() < Math.max(1, getCorePoolSize())) {
                workers.take();
                workers.work(this);
            } else {
                backlog.add(this);
            }
        }

        @Override
        public void run() {
            long began = TIME.now();
            if (repeat == null) {
                super.run();
            } else if (runAndReset()) {
                due = repeat.next(due, began);
                TIME.plan(due, arrival);
            }
        }

        @Override
        protected void done() {
            pending.remove(this);
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(due - TIME.now(), NANOSECONDS);
        }

        @Override
        public int compareTo(Delayed other) {
            return Long.compare(getDelay(NANOSECONDS), other.getDelay(NANOSECONDS));
        }
    }
}
