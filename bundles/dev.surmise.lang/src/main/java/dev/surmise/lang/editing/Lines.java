package dev.surmise.lang.editing;

import dev.surmise.core.Problem;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns offsets into lines and columns. */
public final class Lines {
    private static final Pattern ENDING = Pattern.compile("\r\n?|\n");

    private final String text;
    private final int[] starts;

    public Lines(String text) {
        this.text = text;
        starts = IntStream.concat(
                        IntStream.of(0), ENDING.matcher(text).results().mapToInt(it -> it.end()))
                .toArray();
    }

    /** Counts from 0. */
    public int lineOf(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found < 0 ? -found - 2 : found;
    }

    /** Past the last line, the end of the text. */
    public int startOf(int line) {
        return line < starts.length ? starts[line] : text.length();
    }

    /** The place before the line's ending. */
    public int endOf(int line) {
        int end = startOf(line + 1);
        while (end > startOf(line) && "\r\n".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return end;
    }

    /** The first line ending, or a line feed. */
    public String ending() {
        return starts.length > 1 ? text.substring(endOf(0), starts[1]) : "\n";
    }

    /** A byte-order mark takes no column. */
    public Problem.Range range(Span span) {
        int line = lineOf(span.offset());
        int byteOrderMark = line == 0 && text.startsWith("\uFEFF") ? 1 : 0;
        return new Problem.Range(
                line + 1, span.offset() - starts[line] + 1 - byteOrderMark, span.offset(), span.length());
    }
}
