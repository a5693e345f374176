package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.logs.LogFormat;
import dev.surmise.timed.logs.TimedLog;
import dev.surmise.timed.logs.TimedLogs;
import dev.surmise.timed.logs.Vocabulary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that name a timed log, and say what cannot be told from the file. */
final class LogOptions {
    static final String ADVICE =
            "Name a log with --traces before each file, as in 'surmise check Lamp.surmise --traces monday.csv'.";

    @Option(
            names = "--traces",
            paramLabel = "FILE",
            description = "A timed log: CSV with a run, a time and an event. To check a state machine: any file of "
                    + "traces, or - for standard input; repeat it for more.")
    private List<Path> names = new ArrayList<>();

    @Mixin
    private ColumnOptions columns = new ColumnOptions();

    @Option(names = "--time-column", paramLabel = "COLUMN", description = "The log's column of times.")
    private @Nullable String time;

    @Option(names = "--direction-column", paramLabel = "COLUMN", description = "The log's column that says in or out.")
    private @Nullable String direction;

    @Option(
            names = "--time-unit",
            paramLabel = "UNIT",
            description = "The unit of the log's plain numbers. Default: the one in the heading, or the command's.")
    private @Nullable Unit unit;

    @Option(
            names = "--time-format",
            paramLabel = "PATTERN",
            description = "The form of unusual timestamps, such as 'dd/MM/yyyy HH:mm:ss.SSS'.")
    private @Nullable String pattern;

    @Option(
            names = "--log-tolerance",
            paramLabel = "TIME",
            converter = Values.Tolerance.class,
            description = "How far the log's outputs may be from their true times, such as 5ms; 0 if they are exact.")
    private @Nullable Time tolerance;

    /** A log with its file, whose {@link TextFile#refusal} shows a later problem at its line. */
    record LogFile(TextFile file, TimedLog log) {}

    boolean given() {
        return !names.isEmpty();
    }

    List<Path> names() {
        return names;
    }

    ColumnOptions columns() {
        return columns;
    }

    /** Whether an option is given that only a timed log can use. */
    boolean describesTimes() {
        return time != null || direction != null || unit != null || pattern != null || tolerance != null;
    }

    /** Empty without {@code --traces}. Prints the reader's warnings. */
    Optional<LogFile> read(Vocabulary vocabulary, Environment environment) throws Refusal {
        LogFormat format = new LogFormat(
                columns.trace(),
                Optional.ofNullable(time),
                columns.event(),
                Optional.ofNullable(direction),
                Optional.ofNullable(unit),
                Optional.ofNullable(pattern));
        if (names.size() > 1) {
            throw Refusal.of("A timed automaton takes one log at a time.");
        }
        if (names.isEmpty()) {
            if (!format.equals(LogFormat.GUESSED) || tolerance != null) {
                throw Refusal.of("The options describe a log, but there is none. Name it with --traces.");
            }
            return Optional.empty();
        }
        TextFile file = TextFile.read(names.get(0), TimedLogs.MOST_MEGABYTES, environment);
        TimedLog log = file.parse(() -> {
            TimedLog read = TimedLogs.read(file.text(), format, vocabulary);
            return tolerance == null ? read : read.withoutNoise(tolerance);
        });
        file.warn(log.warnings(), environment);
        return Optional.of(new LogFile(file, log));
    }

    /** As {@link #read}, but a noisy log needs a tolerance. */
    Optional<LogFile> readForLearning(Vocabulary vocabulary, Environment environment) throws Refusal {
        Optional<LogFile> read = read(vocabulary, environment);
        if (read.isPresent() && tolerance == null) {
            read.get().file().parse(() -> requireExactTimes(read.get()));
        }
        return read;
    }

    private static LogFile requireExactTimes(LogFile read) throws Refusal {
        try {
            read.log().requireExactTimes();
            return read;
        } catch (BadInputException e) {
            throw new Refusal(read.file().refusal(e).getMessage() + " The option is --log-tolerance.");
        }
    }

    static boolean looksLikeLog(String name) {
        return Stream.of(".csv", ".tsv", ".log").anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
    }
}
