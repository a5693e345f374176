package dev.surmise.traces.internal.folding;

/**
 * All that a folding is judged by.
 *
 * @param wrongLabel what it costs to overrule one label
 * @param advantage by prefix, how much better than by the evidence its visits are predicted without any merge
 */
@SuppressWarnings("ArrayRecordComponent")
public record Scoring(Evidence evidence, double wrongLabel, int[] advantage) {
    /** More than any evidence can make up for. */
    public static final double FORBIDDEN = 1e9;

    /** The unit of the advantages, which are whole numbers so that they fit in the graph. */
    public static final double UNIT = 1.0 / 64;

    double clash(int pro, int contra) {
        return pro == 0 || contra == 0 ? 0 : wrongLabel * Math.min(pro, contra);
    }
}
