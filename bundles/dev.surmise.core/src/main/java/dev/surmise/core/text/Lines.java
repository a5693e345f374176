package dev.surmise.core.text;

import dev.surmise.core.Problem;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Turns offsets into lines and columns. */
public final class Lines {

    private final String text;
    private final int[] starts;

    public Lines(String text) {
        this.text = text;
        // Counted first, since a growing array would take twice the memory.
        starts = new int
                [(int) IntStream.rangeClosed(0, text.length())
                        .filter(i -> startsLine(text, i))
                        .count()];
        for (int i = 0, line = 0; i <= text.length(); i++) {
            if (startsLine(text, i)) {
                starts[line++] = i;
            }
        }
    }

    private static boolean startsLine(String text, int offset) {
        char before = offset == 0 ? '\n' : text.charAt(offset - 1);
        return before == '\n' || (before == '\r' && !text.startsWith("\n", offset));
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

    public Problem.Range range(int offset, int length) {
        int line = lineOf(offset);
        return new Problem.Range(line + 1, offset - firstColumnOf(line) + 1, offset, length);
    }

    /** The offset of a line's first column, which lies after a byte-order mark. */
    public int firstColumnOf(int line) {
        return startOf(line) + (line == 0 && text.startsWith("\uFEFF") ? 1 : 0);
    }
}
