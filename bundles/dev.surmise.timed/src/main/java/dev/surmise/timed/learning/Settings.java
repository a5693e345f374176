package dev.surmise.timed.learning;

import dev.surmise.core.Budget;
import dev.surmise.core.time.Time;
import java.util.Optional;

/**
 * How a run of the learner goes. The same settings and system give the same result, whatever the number of threads.
 *
 * @param horizon the longest wait for an output; empty for the default
 */
public record Settings(long seed, Budget budget, Optional<Time> horizon, int threads, Tuning tuning) {
    public Settings(long seed, Budget budget, Optional<Time> horizon, int threads) {
        this(seed, budget, horizon, threads, Tuning.DEFAULT);
    }

    public static Settings defaults() {
        return new Settings(
                1, Budget.UNLIMITED, Optional.empty(), Runtime.getRuntime().availableProcessors());
    }
}
