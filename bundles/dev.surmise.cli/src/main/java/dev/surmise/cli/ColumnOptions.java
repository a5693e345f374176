package dev.surmise.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The columns that timed logs and files of traces both have. */
final class ColumnOptions {
    @Option(
            names = {"--trace-column", "--run-column"},
            paramLabel = "COLUMN",
            description = "The column that tells traces or runs apart: its heading, or its number from 1.")
    private @Nullable String trace;

    @Option(names = "--event-column", paramLabel = "COLUMN", description = "The column of events.")
    private @Nullable String event;

    Optional<String> trace() {
        return Optional.ofNullable(trace);
    }

    Optional<String> event() {
        return Optional.ofNullable(event);
    }
}
