package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.table.Records;
import dev.surmise.core.table.Row;
import dev.surmise.traces.reading.ReadingOptions;
import dev.surmise.traces.reading.TraceFormat;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Tells a file's format by its content, since logs go by any name. */
public final class Formats {
    private static final int SAMPLE = 200;
    private static final int FEW_WORDS = 30;
    private static final int FEW_LINES = 5;

    private Formats() {}

    /** What fits no other format is a text log, which needs a regex. */
    public static TraceFormat of(Head head, ReadingOptions options) {
        if (options.format().isPresent()) {
            return options.format().get();
        }
        if (options.regex().isPresent()) {
            return TraceFormat.TEXT;
        }
        List<String> first = head.lines(2);
        if (!first.isEmpty()
                && (first.get(0).startsWith("{") || String.join("", first).startsWith("[{"))) {
            return TraceFormat.JSONL;
        }
        if (options.namesColumns()) {
            return TraceFormat.CSV;
        }
        if (first.isEmpty()) {
            return TraceFormat.EVENTS;
        }
        return LinesReader.isSigned(head, false) ? TraceFormat.LINES : unsigned(head, options);
    }

    private static TraceFormat unsigned(Head head, ReadingOptions options) {
        List<String> lines = head.lines(SAMPLE);
        if (AbbadingoReader.fits(head)) {
            return TraceFormat.ABBADINGO;
        }
        List<List<String>> words = lines.stream().map(LinesReader::words).toList();
        boolean single = words.stream().allMatch(line -> line.size() == 1);
        boolean methods = most(lines, MethodNames::isDescriptor);
        if (!methods && isTable(head, lines)) {
            return TraceFormat.CSV;
        }
        if (most(lines, Column::looksLogged)) {
            return TraceFormat.TEXT;
        }
        if (!methods && most(lines, line -> line.matches("[^(]*[,;|].*"))) {
            boolean traces = LinesReader.hasCommas(head)
                    && areTraces(lines.stream()
                            .map(line -> List.of(line.split(", ?")))
                            .toList());
            return traces ? TraceFormat.LINES : TraceFormat.TEXT;
        }
        Optional<String> marker = EventsReader.marker(head)
                .filter(it -> !Character.isLetter(it.charAt(0)) && Collections.frequency(lines, it) > 1);
        if (single || methods || options.start().isPresent() || marker.isPresent()) {
            return TraceFormat.EVENTS;
        }
        return areTraces(words) ? TraceFormat.LINES : TraceFormat.TEXT;
    }

    private static boolean isTable(Head head, List<String> lines) {
        // The comma in a time such as 12:00:05,250 parts no cells.
        if (most(lines, Pattern.compile("^[^,;|\t\"]*:\\d\\d,\\d{3}\\]? ").asPredicate())) {
            return false;
        }
        List<Row> rows = head.records().first(SAMPLE).stream()
                .filter(row -> !Head.isSkipped(row.cell(0)) || row.filled() > 1)
                .dropWhile(row -> row.filled() < 2)
                .toList();
        if (rows.stream().limit(FEW_LINES).anyMatch(Columns::isPlainHeader)) {
            return true;
        }
        long alike = Records.alike(rows);
        return alike * 2 > lines.size() && alike * 5 >= rows.size() * 4L;
    }

    /** Traces differ in length and share their words. Columns between blanks, or prose, do not. */
    private static boolean areTraces(List<List<String>> lines) {
        long all = lines.stream().mapToLong(List::size).sum();
        long distinct = lines.stream().flatMap(List::stream).distinct().count();
        boolean ragged = lines.stream().map(List::size).distinct().count() > 1;
        return (ragged || lines.size() == 1) && distinct <= Math.max(FEW_WORDS, all / 5);
    }

    private static boolean most(List<String> lines, Predicate<String> test) {
        return lines.stream().filter(test).count() * 2 > lines.size();
    }

    public static FormatReader reader(TraceFormat format, Head head, ReadingOptions options) throws BadInputException {
        boolean whole = format == TraceFormat.LINES || format == TraceFormat.ABBADINGO;
        refuse(options.namesColumns() && !format.hasColumns(), format, "has no columns to choose");
        refuse(options.regex().isPresent() && format != TraceFormat.TEXT, format, "takes no regex");
        refuse(options.start().isPresent() && whole, format, "has no event that starts a trace");
        refuse(
                options.goodLabel().isPresent() && (whole || format == TraceFormat.EVENTS),
                format,
                "has no labels to choose from");
        return switch (format) {
            case LINES -> new LinesReader(head, options);
            case ABBADINGO -> new AbbadingoReader(head);
            case CSV -> new GridReader(new CsvGrid(head, options), options);
            case JSONL -> new GridReader(new JsonGrid(head), options);
            case EVENTS -> new EventsReader(head, options);
            case TEXT ->
                new TextReader(
                        head,
                        options.regex()
                                .orElseThrow(() -> new BadInputException(
                                        "needs-regex",
                                        "This looks like a text log. It takes a regex that finds the trace and the"
                                                + " event in a line.")),
                        options);
        };
    }

    private static void refuse(boolean misfit, TraceFormat format, String lack) throws BadInputException {
        if (misfit) {
            throw new BadInputException(
                    "needless-option", "The file is read as " + format.description() + ", which " + lack + ".");
        }
    }
}
