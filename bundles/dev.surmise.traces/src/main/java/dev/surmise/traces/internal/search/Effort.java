package dev.surmise.traces.internal.search;

/**
 * How hard to search.
 *
 * @param share of the full effort; with 0 the machines are only completed
 * @param stubborn whether to wait long for a gain, because the best machine is known to be a poor one
 */
public record Effort(double share, boolean stubborn) {
    public static final Effort NONE = new Effort(0, false);

    public Effort times(double factor) {
        return new Effort(share * factor, stubborn);
    }
}
