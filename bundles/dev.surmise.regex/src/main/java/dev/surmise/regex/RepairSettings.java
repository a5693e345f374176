package dev.surmise.regex;

import java.time.Duration;
import java.util.Optional;

/** How a repair goes. The same settings and oracle give the same result, whatever the number of threads. */
public record RepairSettings(long seed, long maxQueries, Optional<Duration> time, int threads) {
    public static RepairSettings defaults() {
        return new RepairSettings(
                1, Long.MAX_VALUE, Optional.empty(), Runtime.getRuntime().availableProcessors());
    }
}
