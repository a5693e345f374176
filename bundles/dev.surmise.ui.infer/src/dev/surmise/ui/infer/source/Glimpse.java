package dev.surmise.ui.infer.source;

import dev.surmise.core.Cancellation;
import dev.surmise.core.Problem;
import dev.surmise.traces.reading.BadTraceFileException;
import dev.surmise.traces.reading.Preview;
import dev.surmise.traces.reading.ReadingOptions;
import dev.surmise.traces.reading.TraceFiles;
import dev.surmise.traces.reading.TraceFormat;
import dev.surmise.traces.reading.TraceSource;
import dev.surmise.ui.Failures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.eclipse.core.resources.IFile;

/**
 * The start of some logs, as the user's choices would read it.
 *
 * @param logs with just those choices that apply to the format
 * @param previews one for each log
 * @param problem the first in any of the logs, with its place in its message
 */
public record Glimpse(Logs logs, List<Preview> previews, Optional<Problem> problem) {
    /** The one thing that a preview can doubt, but the whole file still has. */
    private static final String LATE_EVENTS = "no-match";

    /** It reads only the start of each file, but is still not for the UI thread. */
    public static Glimpse of(Logs wanted, Cancellation cancellation) {
        ReadingOptions options = wanted.options();
        TraceFormat format = options.format()
                .orElseGet(() ->
                        preview(wanted.sources().get(0), ReadingOptions.GUESSED).format());
        Logs logs = new Logs(wanted.files(), fitting(options, format));
        List<Preview> previews = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (TraceSource source : logs.sources()) {
            if (cancellation.requested()) {
                throw new CancellationException();
            }
            Preview preview = preview(source, logs.options());
            previews.add(preview);
            preview.problem()
                    .ifPresent(it -> problems.add(placed(it, logs.files().get(previews.size() - 1))));
        }
        return new Glimpse(logs, previews, problems.stream().min(Comparator.comparing(Problem::severity)));
    }

    /** The format of the first log, which decides what can be chosen. */
    public TraceFormat format() {
        return previews.get(0).format();
    }

    public static boolean takesGoodLabel(TraceFormat format) {
        return format.hasColumns() || format == TraceFormat.TEXT;
    }

    public static boolean takesStart(TraceFormat format) {
        return takesGoodLabel(format) || format == TraceFormat.EVENTS;
    }

    private static ReadingOptions fitting(ReadingOptions options, TraceFormat format) {
        return new ReadingOptions(
                options.format(),
                options.traceColumn().filter(it -> format.hasColumns()),
                options.eventColumn().filter(it -> format.hasColumns()),
                options.labelColumn().filter(it -> format.hasColumns()),
                options.goodLabel().filter(it -> takesGoodLabel(format)),
                options.start().filter(it -> takesStart(format)),
                options.regex().filter(it -> format == TraceFormat.TEXT));
    }

    private static Preview preview(TraceSource source, ReadingOptions options) {
        try {
            return TraceFiles.preview(source, options);
        } catch (BadTraceFileException e) {
            return new Preview(
                    TraceFormat.LINES, List.of(), List.of(), Preview.Roles.UNKNOWN, Optional.of(e.problem()));
        }
    }

    private static Problem placed(Problem problem, IFile file) {
        return new Problem(
                problem.code().equals(LATE_EVENTS) ? Problem.Severity.WARNING : Problem.Severity.ERROR,
                problem.code(),
                Failures.describe(file, problem),
                problem.range());
    }
}
