package dev.surmise.core;

import java.time.Duration;
import java.util.Optional;

/** What a job may spend. When it is used up, the job ends with the best result so far. */
public record Budget(long tests, long inputs, Optional<Duration> time) {
    public static final Budget UNLIMITED = new Budget(Long.MAX_VALUE, Long.MAX_VALUE, Optional.empty());

    public Budget {
        if (tests < 0 || inputs < 0) {
            throw new IllegalArgumentException("A budget cannot be negative.");
        }
    }
}
