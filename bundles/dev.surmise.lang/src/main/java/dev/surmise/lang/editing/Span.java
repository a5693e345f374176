package dev.surmise.lang.editing;

/** A stretch of text, counted in UTF-16 units from 0. */
public record Span(int offset, int length) {
    public static Span between(int start, int end) {
        return new Span(start, end - start);
    }

    public int end() {
        return offset + length;
    }

    /** Whether a cursor at this position is inside, or at either end. */
    public boolean touches(int position) {
        return offset <= position && position <= end();
    }
}
