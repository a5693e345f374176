package dev.surmise.testgen.internal.guard;

import dev.surmise.testgen.internal.runtime.Abort;
import dev.surmise.testgen.internal.runtime.Meter;
import dev.surmise.testgen.internal.runtime.Probes;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** The threads that tests start. Their deeds count for the test that started them, and they end before the next one. */
public final class Strays {
    private static final int MOST_IN_A_TEST = 64;
    private static final int MOST_SURVIVORS = 400;
    private static final long SETTLING_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final long PAUSE_NANOS = 50_000;
    private static final long ENDING_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private final Queue<Thread> started = new ConcurrentLinkedQueue<>();
    private final List<Thread> survivors = new ArrayList<>();
    private volatile boolean any;
    private volatile boolean outlived;

    void starting(Thread thread) {
        boolean common = thread instanceof ForkJoinWorkerThread worker
                && worker.getPool().equals(ForkJoinPool.commonPool());
        StackTraceElement[] trace = Thread.currentThread().getStackTrace();
        boolean ours = Stream.of(trace)
                .map(StackTraceElement::getClassName)
                .filter(caller ->
                        !caller.equals("java.lang.Thread") && !caller.startsWith(Strays.class.getPackageName()))
                .limit(1)
                .anyMatch(caller -> caller.startsWith("dev.surmise.testgen.internal."));
        if (ours) {
            return;
        }
        any = true;
        if (common || Frames.initializing(trace)) {
            return;
        } else if (started.size() >= MOST_IN_A_TEST) {
            throw Meter.abort(Abort.Kind.COSTLY, "It starts more than " + MOST_IN_A_TEST + " threads.");
        }
        started.add(thread);
    }

    /** An idle worker ignores interrupts. So it gets a time-out, after which its pool still works. */
    void growing(ThreadPoolExecutor pool) {
        if (!pool.allowsCoreThreadTimeOut()) {
            pool.setKeepAliveTime(ENDING_NANOS / 20, TimeUnit.NANOSECONDS);
            pool.allowCoreThreadTimeOut(true);
        }
    }

    /** After a call, lets its threads do what they are at. */
    public void settle() {
        if (any) {
            long end = System.nanoTime() + SETTLING_NANOS;
            while (busy() && Meter.aborted().isEmpty() && System.nanoTime() < end) {
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
    }

    private boolean busy() {
        return !ForkJoinPool.commonPool().isQuiescent()
                || started.stream().anyMatch(thread -> thread.getState() == Thread.State.RUNNABLE);
    }

    /** Before a test's first call, ends what the last one has left running. */
    public void sweep() {
        if (!any || started.isEmpty()) {
            return;
        }
        long steps = Meter.stepsLeft();
        // With no steps left, the code under test throws wherever it is.
        Meter.allow(0);
        List<Thread> left = List.copyOf(started);
        started.clear();
        if (left.stream().anyMatch(thread -> thread.isAlive() && !thread.isDaemon())) {
            outlived = true;
        }
        left.forEach(Thread::interrupt);
        long end = System.nanoTime() + ENDING_NANOS;
        while (left.stream().anyMatch(Thread::isAlive) && System.nanoTime() < end) {
            LockSupport.parkNanos(PAUSE_NANOS);
        }
        survivors.addAll(left);
        survivors.removeIf(thread -> !thread.isAlive());
        Probes.reset(0);
        Meter.allow(steps);
    }

    /** Whether a test has left a thread that would keep a JVM alive. */
    public boolean outlived() {
        return outlived;
    }

    /** Whether so many threads refuse to end that only a new JVM helps. */
    public boolean piledUp() {
        return survivors.size() > MOST_SURVIVORS;
    }
}
