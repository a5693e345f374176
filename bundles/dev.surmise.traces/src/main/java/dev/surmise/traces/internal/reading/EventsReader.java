package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.traces.reading.Preview;
import dev.surmise.traces.reading.ReadingOptions;
import dev.surmise.traces.reading.TraceFormat;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One event a line. A marker begins each trace, or else an empty line ends it. */
final class EventsReader implements FormatReader {
    /** A rule such as {@code ---}, or a usual word, perhaps in brackets or between rules. */
    private static final Pattern MARKER = Pattern.compile(
            "[-=*_~#]+|[-=*_~#<\\[( ]*(init|start|begin|reset|(new )?(trace|run))[-=*_~#>\\]) ]*",
            Pattern.CASE_INSENSITIVE);

    private final Head head;
    private final Optional<String> start;
    private final boolean guessed;

    EventsReader(Head head, ReadingOptions options) {
        this.head = head;
        boolean whole = options.traceColumn().isPresent();
        start = options.start().or(() -> whole ? Optional.empty() : marker(head));
        guessed = options.start().isEmpty() && !whole;
    }

    /** The first line if it looks like a marker, or else the first rule that has events before and after it. */
    static Optional<String> marker(Head head) {
        List<String> lines = head.lines(Head.MOST_ROWS);
        return IntStream.range(0, lines.size() - 1)
                .filter(i -> i == 0 || lines.get(i).chars().noneMatch(Character::isLetterOrDigit))
                .mapToObj(lines::get)
                .filter(line -> MARKER.matcher(line).matches())
                .findFirst();
    }

    @Override
    public Preview preview() {
        var roles = new Preview.Roles(Optional.empty(), List.of(0), Optional.empty(), start);
        return head.preview(TraceFormat.EVENTS, "event", roles, Optional.empty());
    }

    @Override
    public void read(Input input, FileTraces traces) throws BadInputException {
        traces.startAt(start);
        boolean any = false;
        boolean gap = false;
        boolean parted = false;
        for (String line = input.next(); line != null; line = input.next()) {
            if (line.isEmpty() && guessed && start.isEmpty()) {
                traces.end("");
                gap = any;
            } else if (!Head.isSkipped(line) && (any || !isHeading(line))) {
                traces.addRow("", line, input.line());
                any = true;
                parted |= gap;
            }
        }
        if (guessed && any) {
            String otherwise = parted ? "with an empty line after each trace" : "all in one trace";
            traces.note(
                    "guessed-start",
                    "Read as one event a line, "
                            + start.map(it -> "with a new trace at each " + Printable.quote(it))
                                    .orElse(otherwise) + ".");
        }
    }

    /** A table of one column has it. */
    private boolean isHeading(String line) {
        return line.matches("(?i)events?") && Collections.frequency(head.lines(Head.MOST_ROWS), line) == 1;
    }
}
