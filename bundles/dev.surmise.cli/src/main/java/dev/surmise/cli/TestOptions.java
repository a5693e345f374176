package dev.surmise.cli;

import dev.surmise.core.Budget;
import dev.surmise.core.time.Time;
import dev.surmise.timed.learning.Settings;
import dev.surmise.timed.learning.Tuning;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that steer and limit the tests of a system. */
final class TestOptions {
    @Option(
            names = "--horizon",
            paramLabel = "TIME",
            description = "The longest wait for an output, such as 2h. The report names the one that was used.")
    private @Nullable Time horizon;

    @Mixin
    private RunOptions run =
            new RunOptions(Settings.defaults().seed(), Settings.defaults().threads());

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

    Optional<Duration> timeLimit() {
        return run.timeLimit();
    }

    Settings settings(Tuning tuning) {
        return new Settings(
                run.seed(),
                new Budget(tests, inputs, run.timeLimit()),
                Optional.ofNullable(horizon),
                run.threads(),
                tuning);
    }
}
