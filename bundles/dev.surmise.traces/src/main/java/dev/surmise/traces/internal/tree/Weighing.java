package dev.surmise.traces.internal.tree;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How much the traces count as evidence.
 *
 * @param repeats whether a repeated trace counts each time
 * @param saturation about how many traces with one prefix count in full. Beyond it their weight grows as a logarithm,
 *     as the tables of a Chinese restaurant do, so that a few busy prefixes cannot outvote all others.
 * @param bad whether bad traces count as traffic too
 */
public record Weighing(boolean repeats, double saturation, boolean bad) {
    /** For a search that looks at labels alone. */
    public static final Weighing LABELS = new Weighing(false, Double.POSITIVE_INFINITY, true);

    private static final Weighing RUNS = new Weighing(true, 100, false);
    /** Without its repeats a likely trace counts far too little, so the busy prefixes where it ends mislead. */
    private static final Weighing DISTINCT = new Weighing(false, 10, false);

    private static final int CHANCE = 10;

    /**
     * Repeats count if they look like chance. They do not if none occurs, or if many traces have been repeated equally
     * often while few are single, which is what copying gives.
     */
    public static Weighing forWalks(List<Tally> traces) {
        Map<Integer, Integer> withCopies = new HashMap<>();
        traces.forEach(tally -> withCopies.merge(tally.copies(), 1, Integer::sum));
        int singles = withCopies.getOrDefault(1, 0);
        return singles < traces.size() && Collections.max(withCopies.values()) <= 2 * singles + CHANCE
                ? RUNS
                : DISTINCT;
    }

    /** The weight of some of the traces that share a prefix. */
    int of(int some, int all) {
        if (some == 0 || Double.isInfinite(saturation)) {
            return some;
        }
        return (int) Math.max(1, Math.round(some * saturation * Math.log1p(all / saturation) / all));
    }
}
