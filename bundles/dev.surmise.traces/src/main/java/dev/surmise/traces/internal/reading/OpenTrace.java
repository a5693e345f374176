package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Trace;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A trace that more rows may add to. */
final class OpenTrace {
    private static final int FIRST_CAPACITY = 4;

    /** A long trace grows block by block, since a heap seldom has room for two huge arrays side by side. */
    private static final int BLOCK = 1 << 14;

    private final int firstLine;
    private List<char[]> fullBlocks = List.of();
    private char[] events = new char[FIRST_CAPACITY];
    private int length;

    /** Null while each event is on the line after the one before, as in a log that is not interleaved. */
    private int @Nullable [] lines;

    private int goodLine;
    private int badLine;
    private int lengthWhenBad;

    OpenTrace(int firstLine) {
        this.firstLine = firstLine;
    }

    void add(char event, int line) {
        int index = length - fullBlocks.size() * BLOCK;
        if (index == BLOCK) {
            fullBlocks = fullBlocks.isEmpty() ? new ArrayList<>() : fullBlocks;
            fullBlocks.add(events);
            events = new char[BLOCK];
            index = 0;
        } else if (index == events.length) {
            events = Arrays.copyOf(events, Math.min(BLOCK, index + index / 2));
        }
        events[index] = event;
        addLine(line);
        length++;
    }

    private void addLine(int line) {
        if (lines == null && line != firstLine + length) {
            lines = new int[Math.max(FIRST_CAPACITY, length + 1)];
            Arrays.setAll(lines, index -> firstLine + index);
        }
        if (lines != null) {
            lines = length == lines.length ? Arrays.copyOf(lines, length + length / 2) : lines;
            lines[length] = line;
        }
    }

    /** Comes after the row's event. */
    void label(boolean good, int line) {
        if (good) {
            goodLine = line;
        } else if (badLine == 0) {
            badLine = line;
            lengthWhenBad = length;
        }
    }

    Trace finish(String source) throws BadInputException {
        int first = firstLine;
        int last = Math.max(0, length - 1);
        int[] places = lines == null ? null : Arrays.copyOf(lines, length);
        return new Trace(
                label(),
                allEvents(),
                index -> source + ":"
                        + (places == null ? first + Math.min(index, last) : places[Math.min(index, last)]));
    }

    private char[] allEvents() {
        CharBuffer all = CharBuffer.allocate(length);
        fullBlocks.forEach(all::put);
        return all.put(events, 0, all.remaining()).array();
    }

    /** Good rows and then a bad last one say at which event the trace failed. */
    private Label label() throws BadInputException {
        if (badLine == 0) {
            return Label.GOOD;
        }
        if (goodLine == 0) {
            return Label.BAD;
        }
        if (goodLine < badLine && lengthWhenBad == length && length > 0 && badLine == lastLine()) {
            return Label.FAILED;
        }
        throw Errors.at(
                badLine,
                "mixed-labels",
                "This row calls its trace bad, but line " + goodLine
                        + " calls it good. The rows of a trace must agree, unless just the last one is bad.");
    }

    private int lastLine() {
        return lines == null ? firstLine + length - 1 : lines[length - 1];
    }
}
