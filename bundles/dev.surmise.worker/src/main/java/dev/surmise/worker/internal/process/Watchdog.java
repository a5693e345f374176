package dev.surmise.worker.internal.process;

import dev.surmise.core.Cancellation;
import java.time.Duration;

/**
 * Kills a process whose answer is late or no longer wanted, which wakes the thread that waits for it. It counts its
 * own ticks and reads no clock, so that Ctrl+Z or a closed laptop does not look like a hang.
 */
final class Watchdog {
    private static final Duration TICK = Duration.ofMillis(50);

    private final Counterpart counterpart;
    private final Pipe pipe;
    private final Cancellation cancellation;
    private volatile Question question = new Question(Duration.ZERO);
    private volatile boolean waiting;
    private volatile boolean timedOut;

    private static final class Question {
        final Duration patience;
        long ticks;

        Question(Duration patience) {
            this.patience = patience;
        }
    }

    private Watchdog(Counterpart counterpart, Pipe pipe, Cancellation cancellation) {
        this.counterpart = counterpart;
        this.pipe = pipe;
        this.cancellation = cancellation;
    }

    static Watchdog start(Counterpart counterpart, Pipe pipe, Cancellation cancellation) {
        Watchdog watchdog = new Watchdog(counterpart, pipe, cancellation);
        Thread thread = new Thread(watchdog::watch, "Surmise watchdog");
        thread.setDaemon(true);
        thread.start();
        return watchdog;
    }

    void expectAnswerWithin(Duration patience) {
        question = new Question(patience);
        waiting = true;
    }

    void answered() {
        waiting = false;
    }

    boolean timedOut() {
        return timedOut;
    }

    private void watch() {
        boolean over = false;
        while (!over) {
            over = counterpart.awaitExit(TICK) || (waiting && givesUpOn(question));
        }
        // Also after an ordinary exit, because an orphan may hold the pipe open.
        counterpart.kill();
        pipe.processEnded();
    }

    private boolean givesUpOn(Question open) {
        Duration waited = TICK.multipliedBy(open.ticks++);
        timedOut = waited.compareTo(open.patience) >= 0;
        return timedOut || (!waited.isZero() && cancellation.requested());
    }
}
