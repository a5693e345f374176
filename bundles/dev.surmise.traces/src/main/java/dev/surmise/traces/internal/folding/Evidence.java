package dev.surmise.traces.internal.folding;

/** Scores what has been seen at one state, as a logarithm. A merge is as good as the sum of these scores grows. */
public interface Evidence {
    /**
     * The part that depends on the state as a whole.
     *
     * @param degree how many different events have left it
     * @param departures how often one did
     */
    double state(int degree, int departures, int stops, int rejects);

    /** The part for one of its edges. */
    double edge(int traffic);
}
