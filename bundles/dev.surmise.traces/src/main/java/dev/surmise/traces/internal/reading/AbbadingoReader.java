package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.traces.reading.Preview;
import dev.surmise.traces.reading.TraceFormat;
import dev.surmise.traces.samples.Label;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A header with the numbers of traces and of symbols, and then lines of a label, a length and the events. */
final class AbbadingoReader implements FormatReader {
    private static final Pattern HEADER = Pattern.compile("(\\d{1,9})(:\\S*)?\\s+\\d+(:\\S*)?");
    private static final int SAMPLE = 20;

    private final Head head;

    AbbadingoReader(Head head) {
        this.head = head;
    }

    static boolean fits(Head head) {
        List<String> lines = head.lines(SAMPLE);
        long fitting = lines.stream()
                .skip(1)
                .filter(line -> hasItsLength(LinesReader.words(line)))
                .count();
        return HEADER.matcher(lines.get(0)).matches() && fitting * 2 >= lines.size();
    }

    private static boolean hasItsLength(List<String> words) {
        return words.size() >= 2 && words.get(1).equals(Integer.toString(words.size() - 2));
    }

    @Override
    public Preview preview() {
        return LinesReader.preview(
                TraceFormat.ABBADINGO,
                head.lines(Head.PREVIEWED).stream()
                        .skip(1)
                        .map(LinesReader::words)
                        .map(words ->
                                List.of(words.get(0), words.stream().skip(2).collect(Collectors.joining(" "))))
                        .toList());
    }

    @Override
    public void read(Input input, FileTraces traces) throws BadInputException {
        int announced = -1;
        int found = 0;
        for (String line = input.next(); line != null; line = input.next()) {
            if (Head.isSkipped(line)) {
                continue;
            }
            if (announced < 0) {
                announced = announced(line, input.line());
            } else {
                add(LinesReader.words(line), input.line(), traces);
                found++;
            }
        }
        if (announced >= 0 && found != announced) {
            traces.note("wrong-count", "The header counts " + announced + " traces, but the file has " + found + ".");
        }
    }

    private static int announced(String line, int number) throws BadInputException {
        Matcher header = HEADER.matcher(line);
        if (!header.matches()) {
            throw Errors.at(number, "no-header", "An Abbadingo file begins with its numbers of traces and of symbols.");
        }
        return Integer.parseInt(header.group(1));
    }

    private static void add(List<String> words, int line, FileTraces traces) throws BadInputException {
        String label = words.get(0);
        if (!label.equals("0") && !label.equals("1")) {
            throw Errors.at(
                    line,
                    "no-label",
                    "The label is " + Printable.quote(label) + ". Write 1 for a good trace, and 0 for a bad one.");
        }
        if (!hasItsLength(words)) {
            throw Errors.at(
                    line,
                    "wrong-length",
                    "The number after the label must be that of the events, which is " + Math.max(0, words.size() - 2)
                            + ".");
        }
        traces.addLine(label.equals("1") ? Label.GOOD : Label.BAD, words.subList(2, words.size()), line);
    }
}
