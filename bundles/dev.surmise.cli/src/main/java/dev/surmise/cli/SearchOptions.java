package dev.surmise.cli;

import dev.surmise.core.Budget;
import dev.surmise.core.time.Time;
import dev.surmise.timed.learning.Settings;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** The options that steer and limit the learner. */
final class SearchOptions {
    @Option(
            names = "--horizon",
            paramLabel = "TIME",
            description = "The longest wait for an output, such as 2h. The report names the one that was used.")
    private @Nullable Time horizon;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same result. Default: ${DEFAULT-VALUE}.")
    private long seed = Settings.defaults().seed();

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "Stop learning after this long.")
    private @Nullable Duration timeLimit;

    @Option(
            names = "--max-tests",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "Stop after this many resets of the system.")
    private long tests = Budget.UNLIMITED.tests();

    @Option(
            names = "--max-inputs",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "Stop after this many inputs.")
    private long inputs = Budget.UNLIMITED.inputs();

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Values.Threads.class,
            description = "Threads for the search. Default: one for each core.")
    private int threads = Settings.defaults().threads();

    @ArgGroup(validate = false, order = 1, heading = "%nThe search, for experiments:%n")
    private TuningOptions tuning = new TuningOptions();

    Settings settings() throws Refusal {
        return new Settings(
                seed,
                new Budget(tests, inputs, Optional.ofNullable(timeLimit)),
                Optional.ofNullable(horizon),
                threads,
                tuning.tuning());
    }
}
