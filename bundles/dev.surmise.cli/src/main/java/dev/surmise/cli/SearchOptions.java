package dev.surmise.cli;

import dev.surmise.timed.learning.Settings;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Mixin;

/** The options that steer and limit the learner. */
final class SearchOptions {
    @Mixin
    private TestOptions tests = new TestOptions();

    @ArgGroup(validate = false, order = 1, heading = "%nThe search, for experiments:%n")
    private TuningOptions tuning = new TuningOptions();

    Settings settings() throws Refusal {
        return tests.settings(tuning.tuning());
    }
}
