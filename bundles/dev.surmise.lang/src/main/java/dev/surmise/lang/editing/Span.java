package dev.surmise.lang.editing;

import dev.surmise.core.Problem;
import dev.surmise.core.text.Lines;

/** A stretch of text, counted in UTF-16 units from 0. */
public record Span(int offset, int length) {
    public static Span between(int start, int end) {
        return new Span(start, end - start);
    }

    public int end() {
        return offset + length;
    }

    public Problem.Range in(Lines lines) {
        return lines.range(offset, length);
    }

    /** Whether a cursor at this position is inside, or at either end. */
    public boolean touches(int position) {
        return offset <= position && position <= end();
    }
}
