package dev.surmise.worker.internal.virtual;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.surmise.worker.SystemFailure.Kind;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A thread for users' code that runs only when it is given the turn, and gives it back when its job ends or waits. So
 * one thread runs at a time, in an order that the {@link Timeline} fixes.
 */
final class Strand extends Thread {
    private static final long LOOK_NANOS = MILLISECONDS.toNanos(50);
    private static final int LOOKS_UNTIL_NOTE = 20;
    private static final int LOOKS_UNTIL_STUCK = 100;
    // A thread that a debugger holds would look slow or stuck.
    private static final boolean SUSPENDABLE = Boolean.getBoolean("surmise.suspendable");

    private final Thread director = Thread.currentThread();
    private volatile boolean turn;
    private volatile boolean interruptedMeanwhile;
    private @Nullable Runnable job;

    /** As in {@link LockSupport}. */
    volatile boolean permit;

    Strand(String name, @Nullable ClassLoader loader) {
        super(name);
        setDaemon(true);
        setContextClassLoader(loader);
    }

    /** Whether it is in the middle of a job. */
    boolean busy() {
        return job != null;
    }

    /** Runs the job until it ends or waits. */
    void perform(Runnable next) {
        job = next;
        proceed();
    }

    /** Ends the thread, which must not be busy. */
    void retire() {
        turn = true;
        LockSupport.unpark(this);
    }

    /** Lets the job go on until it ends or waits again. */
    void proceed() {
        turn = true;
        LockSupport.unpark(this);
        int blockedLooks = 0;
        for (int looks = 0; turn; looks++) {
            LockSupport.parkNanos(LOOK_NANOS);
            if (looks > 0 && turn) {
                blockedLooks = getState() == State.RUNNABLE ? 0 : blockedLooks + 1;
                watch(looks, blockedLooks);
            }
        }
    }

    /** Called by the job: gives the turn back, and returns when it has it again. */
    void pause() {
        interruptedMeanwhile = Thread.interrupted();
        giveTurnBack();
        if (interruptedMeanwhile) {
            super.interrupt();
        }
    }

    boolean interruptedMeanwhile() {
        return interruptedMeanwhile;
    }

    /** A real interrupt would race with the thread that decides who runs next. */
    @Override
    public void interrupt() {
        if (turn) {
            super.interrupt();
        } else {
            interruptedMeanwhile = true;
        }
    }

    @Override
    public void run() {
        awaitTurn();
        while (job != null) {
            try {
                job.run();
            } catch (Throwable thrown) {
                Failures.uncaught(thrown);
            }
            job = null;
            Thread.interrupted();
            giveTurnBack();
        }
    }

    private void giveTurnBack() {
        turn = false;
        LockSupport.unpark(director);
        awaitTurn();
    }

    private void awaitTurn() {
        while (!turn) {
            LockSupport.park();
        }
    }

    private void watch(int looks, int blockedLooks) {
        if (Failures.first().isPresent()) {
            throw new Abort();
        }
        if (SUSPENDABLE) {
            return;
        }
        if (looks == LOOKS_UNTIL_NOTE) {
            // If this becomes a hang, its message quotes the line.
            System.err.println("Surmise: the system is slow" + Failures.place(getStackTrace()));
        }
        if (blockedLooks == LOOKS_UNTIL_STUCK) {
            String wait = getState() == State.BLOCKED
                    ? "waits for a monitor that a sleeping task or another thread holds"
                    : "waits in real time";
            throw Failures.report(
                    Kind.HANG, wait + Failures.place(getStackTrace()) + ", which cannot be put on virtual time.");
        }
    }
}
