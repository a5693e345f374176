package dev.surmise.cli;

import dev.surmise.traces.reading.BadTraceFileException;
import dev.surmise.traces.reading.Reading;
import dev.surmise.traces.reading.ReadingOptions;
import dev.surmise.traces.reading.TraceFiles;
import dev.surmise.traces.reading.TraceFormat;
import dev.surmise.traces.reading.TraceSource;
import dev.surmise.traces.samples.Sample;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The options that say how to read files of traces, beside their {@link ColumnOptions}. */
final class TraceOptions {
    static final Path STANDARD_INPUT = Path.of("-");

    @Option(
            names = "--label-column",
            paramLabel = "COLUMN",
            description = "The column that calls a trace good or bad, or none.")
    private @Nullable String label;

    @Option(
            names = "--good-label",
            paramLabel = "TEXT",
            description = "The label of good traces. Any other is bad. Default: good, ok, +, 1, true and the like.")
    private @Nullable String goodLabel;

    @Option(names = "--start", paramLabel = "EVENT", description = "The event or marker line that begins each trace.")
    private @Nullable String start;

    @Option(
            names = "--regex",
            paramLabel = "REGEX",
            description = "Reads a text log. Its named groups are event, and perhaps trace and label.")
    private @Nullable String regex;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            converter = FormatName.class,
            description = "lines, abbadingo, csv, jsonl or events. Default: told by the content.")
    private @Nullable TraceFormat format;

    static final class FormatName implements ITypeConverter<TraceFormat> {
        @Override
        public TraceFormat convert(String text) {
            return Stream.of(TraceFormat.values())
                    .filter(it -> it != TraceFormat.TEXT && it.name().equalsIgnoreCase(text))
                    .findFirst()
                    .orElseThrow(() -> Values.expected("lines, abbadingo, csv, jsonl or events", text));
        }
    }

    /** Whether any of these options is given, or a column. */
    boolean given(ColumnOptions columns) {
        return !options(columns).equals(ReadingOptions.GUESSED);
    }

    /**
     * Prints what was guessed or skipped.
     *
     * @param known the events of the machine that the traces are held against
     * @throws CancellationException after Ctrl+C
     */
    Sample read(List<Path> files, ColumnOptions columns, Set<String> known, Environment environment) throws Refusal {
        if (Collections.frequency(files, STANDARD_INPUT) > 1) {
            throw Refusal.of("Standard input can be read only once.");
        }
        List<TraceSource> sources = new ArrayList<>();
        for (Path file : files) {
            sources.add(
                    file.equals(STANDARD_INPUT)
                            ? new TraceSource("stdin", () -> System.in)
                            : TraceSource.of(
                                    file.toString(), environment.folder().resolve(file)));
        }
        try {
            Reading reading;
            try (StatusLine status = new StatusLine(environment)) {
                status.show(Duration.ZERO, elapsed -> "Reading, " + elapsed.toSeconds() + " s");
                reading = TraceFiles.read(sources, options(columns), known, environment.cancellation());
            }
            ReadingAdvice.show(reading.notes(), environment);
            return reading.sample();
        } catch (BadTraceFileException e) {
            throw ReadingAdvice.refusal(e);
        }
    }

    private ReadingOptions options(ColumnOptions columns) {
        return new ReadingOptions(
                Optional.ofNullable(format),
                columns.trace(),
                columns.event(),
                Optional.ofNullable(label),
                Optional.ofNullable(goodLabel),
                Optional.ofNullable(start),
                Optional.ofNullable(regex));
    }
}
