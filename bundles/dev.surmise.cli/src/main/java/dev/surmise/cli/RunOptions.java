package dev.surmise.cli;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every search has. */
final class RunOptions {
    static final String SEED =
            "The same seed gives the same result, unless a time limit cuts the run. Default: ${DEFAULT-VALUE}.";

    @Option(names = "--seed", paramLabel = "N", description = SEED)
    private long seed;

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "Stop the search after this long.")
    private @Nullable Duration timeLimit;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Values.Threads.class,
            description = "Threads for the search. Default: one for each core.")
    private int threads;

    /** Takes the engine's defaults. */
    RunOptions(long seed, int threads) {
        this.seed = seed;
        this.threads = threads;
    }

    long seed() {
        return seed;
    }

    Optional<Duration> timeLimit() {
        return Optional.ofNullable(timeLimit);
    }

    int threads() {
        return threads;
    }
}
