package dev.surmise.traces.internal.search;

import dev.surmise.core.Cancellation;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;

/** The time limit and the user's cancelling, as a part of a run sees them, and its count of machines. */
public final class Watch {
    /** After the end there is still time to make the best machine agree with all traces. */
    private static final long GRACE = Duration.ofMillis(500).toNanos();

    private final Run run;
    private final long deadline;
    /** Where the grace starts. */
    private final long limit;

    private static final class Run {
        private final long start = System.nanoTime();
        private final Cancellation cancellation;
        private final LongAdder machines = new LongAdder();
        private final AtomicLong cancelledAt = new AtomicLong(Long.MAX_VALUE);

        Run(Cancellation cancellation) {
            this.cancellation = cancellation;
        }

        long now() {
            long now = System.nanoTime() - start;
            if (cancellation.requested()) {
                cancelledAt.compareAndSet(Long.MAX_VALUE, now);
            }
            return now;
        }
    }

    private Watch(Run run, long deadline, long limit) {
        this.limit = limit;
        this.run = run;
        this.deadline = deadline;
    }

    public static Watch start(Optional<Duration> limit, Cancellation cancellation) {
        long nanos = limit.map(TimeUnit.NANOSECONDS::convert).orElse(Long.MAX_VALUE);
        return new Watch(new Run(cancellation), nanos, nanos);
    }

    /** A watch that is over when a share of the time that is left here has passed. */
    public Watch share(double share) {
        long now = run.now();
        return new Watch(run, now + Math.min(deadline - now, (long) (share * (deadline - now))), limit);
    }

    /** For work that can be done without: its grace starts at its own end. */
    public Watch strict() {
        return new Watch(run, deadline, deadline);
    }

    public boolean isOver() {
        return run.now() >= Math.min(deadline, run.cancelledAt.get());
    }

    /** Whether even the grace has passed. */
    public boolean isOverdue() {
        return run.now() - GRACE >= Math.min(limit, run.cancelledAt.get());
    }

    public boolean isCancelled() {
        return run.cancellation.requested();
    }

    public long machines() {
        return run.machines.sum();
    }

    void countMachine() {
        run.machines.increment();
    }
}
