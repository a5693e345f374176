package dev.surmise.timed.internal.genome;

/** The values of a clock from one tick up to, but not including, another. */
public record Span(int clock, long from, long to) {
    public static final long FOREVER = Long.MAX_VALUE;

    public boolean contains(long value) {
        return from <= value && value < to;
    }
}
