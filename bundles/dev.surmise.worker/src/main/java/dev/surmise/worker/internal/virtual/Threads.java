package dev.surmise.worker.internal.virtual;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.surmise.worker.SystemFailure.Kind;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Stands in for the JDK's ways to sleep, to start a thread and to exit. */
@SuppressWarnings("DoNotCallSuggester") // Rewritten code is meant to call those that throw.
public final class Threads {
    private Threads() {}

    @Replaces(Thread.class)
    public static void sleep(long millis) throws InterruptedException {
        sleep(millis, 0);
    }

    @Replaces(Thread.class)
    public static void sleep(long millis, int nanos) throws InterruptedException {
        if (millis < 0 || nanos < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        sleep(Duration.ofMillis(millis).plusNanos(nanos));
    }

    @Replaces(Thread.class)
    public static void sleep(Duration duration) throws InterruptedException {
        Waiting.until(() -> false, NANOSECONDS.convert(duration));
    }

    @Replaces
    public static void sleep(TimeUnit unit, long time) throws InterruptedException {
        Waiting.until(() -> false, unit.toNanos(time));
    }

    @Replaces(LockSupport.class)
    public static void park() {
        if (Thread.currentThread() instanceof Strand) {
            parkNanos(Waiting.FOREVER);
        } else {
            LockSupport.park();
        }
    }

    @Replaces(LockSupport.class)
    public static void park(Object blocker) {
        park();
    }

    @Replaces(LockSupport.class)
    public static void parkNanos(long nanos) {
        if (nanos > 0) {
            Strand strand = Timeline.requireStrand("waits");
            Waiting.untilInterruptedOr(() -> strand.permit, nanos);
            strand.permit = false;
        }
    }

    @Replaces(LockSupport.class)
    public static void parkNanos(Object blocker, long nanos) {
        parkNanos(nanos);
    }

    @Replaces(LockSupport.class)
    public static void parkUntil(long millis) {
        parkNanos(MILLISECONDS.toNanos(millis) - Timeline.INSTANCE.now());
    }

    @Replaces(LockSupport.class)
    public static void parkUntil(Object blocker, long millis) {
        parkUntil(millis);
    }

    @Replaces(LockSupport.class)
    public static void unpark(@Nullable Thread thread) {
        if (thread instanceof Strand strand) {
            strand.permit = true;
        } else {
            LockSupport.unpark(thread);
        }
    }

    /** Libraries start daemons for housekeeping as they load. Those may run until they sleep, schedule or output. */
    @Replaces
    public static void start(Thread thread) {
        if (!thread.isDaemon() || !inStaticInitializer()) {
            throw Failures.unsupported("starts the free-running thread \"" + thread.getName() + '"');
        }
        thread.start();
    }

    /** Comes before each call that has no virtual counterpart. */
    public static void refuse(String deed) {
        throw Failures.unsupported(deed);
    }

    @Replaces(System.class)
    public static void exit(int code) {
        throw Failures.reportHere(Kind.EXIT, "exited with code " + code, ".");
    }

    static boolean inStaticInitializer() {
        return StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("<clinit>")));
    }
}
