package dev.surmise.worker.internal.virtual;

import java.util.function.BooleanSupplier;

/** Blocking, on virtual time. */
final class Waiting {
    static final long FOREVER = Long.MAX_VALUE;

    private Waiting() {}

    /** Waits until the condition, which must have no side effects, holds. Returns false if the time ran out first. */
    static boolean until(BooleanSupplier ready, long nanos) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (!ready.getAsBoolean() && nanos > 0) {
            untilInterruptedOr(ready, nanos);
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
        }
        return ready.getAsBoolean();
    }

    /** Like {@link #until}, but an interrupt only ends the wait. */
    static void untilInterruptedOr(BooleanSupplier ready, long nanos) {
        Strand strand = Timeline.requireStrand("waits");
        Timeline.INSTANCE.await(
                Timeline.plus(Timeline.INSTANCE.now(), nanos),
                () -> strand.interruptedMeanwhile() || ready.getAsBoolean());
    }

    /** Comes before a real call that blocks with no time limit, so that it need not. Other threads do block in it. */
    static void beforeBlocking(BooleanSupplier ready) throws InterruptedException {
        if (Thread.currentThread() instanceof Strand && !ready.getAsBoolean()) {
            until(ready, FOREVER);
        }
    }

    static void beforeBlockingUninterruptibly(BooleanSupplier ready) {
        if (Thread.currentThread() instanceof Strand && !ready.getAsBoolean()) {
            Timeline.INSTANCE.await(Agenda.NEVER, ready);
        }
    }
}
