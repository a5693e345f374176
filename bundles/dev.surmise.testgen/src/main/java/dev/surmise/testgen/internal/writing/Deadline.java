package dev.surmise.testgen.internal.writing;

import java.time.Duration;

/** The time for writing. Each phase has its own bounds; this only cuts one short on a slow machine or for slow code. */
final class Deadline {
    private final long start = System.nanoTime();
    private final Duration patience;

    Deadline(Duration patience) {
        this.patience = patience;
    }

    /** Whether a share of the time is used up. */
    boolean isPast(double share) {
        return (System.nanoTime() - start) / 1e9 > share * (patience.getSeconds() + patience.getNano() / 1e9);
    }
}
