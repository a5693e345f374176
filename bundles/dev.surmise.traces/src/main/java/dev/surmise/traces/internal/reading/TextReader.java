package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.table.Blanks;
import dev.surmise.traces.reading.Preview;
import dev.surmise.traces.reading.ReadingOptions;
import dev.surmise.traces.reading.TraceFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Any log, in whose lines a regex finds the named groups. */
final class TextReader implements FormatReader {
    private static final List<String> GROUPS = List.of("trace", "event", "label");
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*m");

    private final Head head;
    private final ReadingOptions options;
    private final Matcher matcher;
    private final List<String> groups;

    TextReader(Head head, String regex, ReadingOptions options) throws BadInputException {
        this.head = head;
        this.options = options;
        try {
            matcher = Pattern.compile(regex).matcher("");
        } catch (PatternSyntaxException e) {
            throw new BadInputException(
                    "bad-regex",
                    "The regex is not valid Java: " + e.getDescription() + ", near character "
                            + Math.max(1, Math.min(regex.length(), e.getIndex() + 1)) + ".");
        }
        groups = GROUPS.stream().filter(name -> hasGroup(regex, name)).toList();
        if (!groups.contains("event")) {
            throw new BadInputException("bad-regex", "The regex has no group named event.");
        }
    }

    /** Java 17 only tells after a match, which the empty alternative supplies. */
    private static boolean hasGroup(String regex, String name) {
        Matcher always = Pattern.compile("|" + regex).matcher("");
        try {
            return always.find() && always.start(name) <= 0;
        } catch (IllegalArgumentException noSuchGroup) {
            return false;
        }
    }

    @Override
    public Preview preview() throws BadInputException {
        List<List<String>> rows = new ArrayList<>();
        List<String> lines = head.allLines();
        for (int i = 0; i < lines.size() && rows.size() < Head.PREVIEWED; i++) {
            if (finds(lines.get(i), i + 1)) {
                rows.add(Stream.concat(groups.stream().map(this::group), Stream.of(lines.get(i)))
                        .toList());
            }
        }
        var roles =
                new Preview.Roles(column("trace"), List.of(groups.indexOf("event")), column("label"), options.start());
        List<String> columns = Stream.concat(groups.stream(), Stream.of("line")).toList();
        if (rows.isEmpty()) {
            throw new BadInputException("no-match", "The regex finds no event at the start of the file.");
        }
        return new Preview(TraceFormat.TEXT, columns, rows, roles, Optional.empty());
    }

    private Optional<Integer> column(String group) {
        return Optional.of(groups.indexOf(group)).filter(index -> index >= 0);
    }

    @Override
    public void read(Input input, FileTraces traces) throws BadInputException {
        Labels labels = new Labels(options.goodLabel());
        Skipped skipped = new Skipped();
        boolean any = false;
        traces.startAt(options.start());
        for (String line = input.nextAsWritten(); line != null; line = input.nextAsWritten()) {
            if (finds(line, input.line())) {
                any = true;
                labels.apply(group("label"), traces.addRow(group("trace"), group("event"), input.line()), input.line());
            } else if (!line.isBlank()) {
                skipped.add(input.line());
            }
        }
        if (!any && skipped.any()) {
            throw new BadInputException("no-match", "The regex finds no event in any line.");
        }
        skipped.report("where the regex finds no event", traces);
        if (!groups.contains("trace") && options.start().isEmpty()) {
            traces.note("one-trace", "The regex has no group named trace, so the file is one trace.");
        }
    }

    private boolean finds(String line, int number) throws BadInputException {
        String plain = line.indexOf('\033') < 0 ? line : COLOUR.matcher(line).replaceAll("");
        try {
            return matcher.reset(new Rationed(plain)).find()
                    && !(group("event").isEmpty() && group("label").isEmpty())
                    && !(groups.contains("trace") && group("trace").isEmpty());
        } catch (Rationed.Spent | StackOverflowError e) {
            throw Errors.at(
                    number,
                    "slow-regex",
                    "The regex backtracks too much on this line. Avoid a leading .* and repeats inside repeats.");
        }
    }

    private String group(String name) {
        String found = groups.contains(name) ? matcher.group(name) : null;
        return found == null ? "" : Blanks.strip(found);
    }

    /** A line that may only be looked at so often, since nothing else can stop a running match. */
    private static final class Rationed implements CharSequence {
        private final String line;
        private long looks;

        private static final class Spent extends RuntimeException {
            private static final long serialVersionUID = 1L;
        }

        Rationed(String line) {
            this.line = line;
            looks = 100_000_000L + 10L * line.length();
        }

        @Override
        public char charAt(int index) {
            if (--looks < 0) {
                throw new Spent();
            }
            return line.charAt(index);
        }

        @Override
        public int length() {
            return line.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return line.substring(start, end);
        }

        @Override
        public String toString() {
            return line;
        }
    }
}
