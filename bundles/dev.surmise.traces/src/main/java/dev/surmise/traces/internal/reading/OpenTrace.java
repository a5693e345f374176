package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Trace;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A trace that more rows may add to. */
final class OpenTrace {
    private static final int FIRST_CAPACITY = 4;

    private final int firstLine;
    private int[] events = new int[FIRST_CAPACITY];
    private int length;

    /** Null while each event is on the line after the one before, as in a log that is not interleaved. */
    private int @Nullable [] lines;

    private int goodLine;
    private int badLine;
    private int lengthWhenBad;

    OpenTrace(int firstLine) {
        this.firstLine = firstLine;
    }

    void add(int event, int line) {
        if (length == events.length) {
            events = Arrays.copyOf(events, length + length / 2);
            lines = lines == null ? null : Arrays.copyOf(lines, events.length);
        }
        if (lines == null && line != firstLine + length) {
            lines = new int[events.length];
            Arrays.setAll(lines, index -> firstLine + index);
        }
        if (lines != null) {
            lines[length] = line;
        }
        events[length++] = event;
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
                Arrays.copyOf(events, length),
                index -> source + ":"
                        + (places == null ? first + Math.min(index, last) : places[Math.min(index, last)]));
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
