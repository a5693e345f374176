package dev.surmise.traces.internal.reading;

import java.util.Locale;

/** Counts the lines that gave no event, so that none is lost without a word. */
final class Skipped {
    private int count;
    private int first;

    void add(int line) {
        first = count == 0 ? line : first;
        count++;
    }

    boolean any() {
        return count > 0;
    }

    /** The clause says which lines, as in "where the event is missing". */
    void report(String which, FileTraces traces) {
        if (count > 0) {
            traces.note(
                    "skipped",
                    count == 1
                            ? "Skipped line " + first + ", " + which + "."
                            : String.format(
                                    Locale.ROOT, "Skipped %,d lines %s. The first is line %d.", count, which, first));
        }
    }
}
