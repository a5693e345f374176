package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.core.table.Blanks;
import dev.surmise.traces.reading.Preview;
import dev.surmise.traces.reading.ReadingOptions;
import dev.surmise.traces.reading.TraceFormat;
import dev.surmise.traces.samples.Label;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One trace a line, such as {@code + a b c}. It uses no regex, since these files are often small and start-up counts. */
final class LinesReader implements FormatReader {
    private static final int SAMPLE = 20;

    private final Head head;
    private final boolean commas;
    private final boolean signed;
    private final boolean guessed;

    LinesReader(Head head, ReadingOptions options) {
        this.head = head;
        commas = hasCommas(head);
        signed = isSigned(head, commas);
        guessed = options.format().isEmpty();
    }

    /** Whether commas part the events: there are some, and neither calls nor blanks that could part them instead. */
    static boolean hasCommas(Head head) {
        boolean any = false;
        int seen = 0;
        for (String line : head.lines(Head.MOST_ROWS)) {
            // Later lines only decide where the first have one event each.
            if (seen++ >= SAMPLE && any) {
                break;
            }
            String events = hasSign(line) ? line.substring(1) : line;
            if (line.indexOf('(') >= 0 || words(events.replace(", ", ",")).size() > 1) {
                return false;
            }
            any |= line.indexOf(',') >= 0;
        }
        return any;
    }

    /** Whether most lines begin with a sign. */
    static boolean isSigned(Head head, boolean commas) {
        List<String> lines = head.lines(SAMPLE);
        int signed = 0;
        int bare = 0;
        for (String line : lines) {
            if (hasSign(commas ? line.replace(',', ' ') : line)) {
                signed++;
                bare += line.length() == 1 && line.charAt(0) != '+' ? 1 : 0;
            }
        }
        return signed * 2 >= lines.size() && (signed > bare || signed == lines.size());
    }

    private static boolean hasSign(String line) {
        return "+-!?".indexOf(line.charAt(0)) >= 0 && (line.length() == 1 || Blanks.is(line.charAt(1)));
    }

    static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length() || Blanks.is(line.charAt(i))) {
                if (i > start) {
                    words.add(line.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    @Override
    public Preview preview() {
        return preview(
                TraceFormat.LINES,
                head.lines(Head.PREVIEWED).stream()
                        .map(this::withBlanks)
                        .filter(line -> !line.isEmpty())
                        .map(line -> hasSign(line)
                                ? List.of(line.substring(0, 1), Blanks.strip(line.substring(1)))
                                : List.of("", line))
                        .toList());
    }

    static Preview preview(TraceFormat format, List<List<String>> rows) {
        var roles = new Preview.Roles(Optional.empty(), List.of(1), Optional.of(0), Optional.empty());
        return new Preview(format, List.of("label", "events"), rows, roles, Optional.empty());
    }

    @Override
    public void read(Input input, FileTraces traces) throws BadInputException {
        if (guessed && !signed) {
            refuseJoinedSigns();
            traces.note(
                    "guessed-format",
                    "Read as one trace a line, with " + (commas ? "commas" : "blanks") + " between its events.");
        }
        for (String next = input.next(); next != null; next = input.next()) {
            String line = withBlanks(next);
            if (Head.isSkipped(line)) {
                continue;
            }
            if (hasSign(line)) {
                List<String> events = words(line.substring(1));
                traces.addLine(label(line.charAt(0), events, input.line()), events, input.line());
            } else if (signed && (guessed || "+-!".indexOf(line.charAt(0)) >= 0)) {
                throw Errors.at(
                        input.line(),
                        "no-sign",
                        "The other lines begin with + or - and a blank, but this one begins with "
                                + Printable.quote(words(line).get(0)) + ". A comment begins with # and a blank.");
            } else {
                traces.addLine(Label.GOOD, words(line), input.line());
            }
        }
    }

    /** In {@code -open close}, the sign would pass for a part of the event, and a bad trace for a good one. */
    private void refuseJoinedSigns() throws BadInputException {
        for (String line : head.lines(SAMPLE)) {
            List<String> events = words(withBlanks(line));
            for (int i = 0; i < events.size(); i++) {
                if (("+-".indexOf(events.get(i).charAt(0)) >= 0) != (i == 0)) {
                    return;
                }
            }
        }
        throw new BadInputException(
                "no-sign", "The lines begin with + or -, but no blank follows. Put one after each sign.");
    }

    private String withBlanks(String line) {
        return commas ? Blanks.strip(line.replace(',', ' ')) : line;
    }

    private static Label label(char sign, List<String> events, int line) throws BadInputException {
        if (sign == '?') {
            throw Errors.at(line, "no-label", "This trace has no label. Write + for a good one, and - for a bad one.");
        }
        if (sign == '!' && events.isEmpty()) {
            throw Errors.at(line, "no-event", "! says that a trace failed at its last event, but this one has none.");
        }
        return sign == '+' ? Label.GOOD : sign == '-' ? Label.BAD : Label.FAILED;
    }
}
