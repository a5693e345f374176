package dev.surmise.core;

import java.time.Duration;
import java.util.Optional;

/** The real time that a job has taken so far, and may take. Any thread may ask. */
public final class Stopwatch {
    private final long began = System.nanoTime();
    private final Optional<Duration> limit;

    public Stopwatch(Optional<Duration> limit) {
        this.limit = limit;
    }

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - began);
    }

    public boolean isUp() {
        return limit.isPresent() && elapsed().compareTo(limit.get()) >= 0;
    }
}
