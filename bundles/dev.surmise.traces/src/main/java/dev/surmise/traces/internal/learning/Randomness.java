package dev.surmise.traces.internal.learning;

import dev.surmise.traces.internal.tree.Tally;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Tells strings that were drawn at random, and labelled afterwards, from runs of a system. */
public final class Randomness {
    private static final int ENOUGH_EVENTS = 100_000;
    private static final int MOST_CELLS = 1 << 16;
    private static final int EVENTS_PER_CELL = 5;
    private static final int LONGEST_CONTEXT = 8;
    private static final double TAIL = 2.5;
    private static final double DEVIATIONS = 6;

    private Randomness() {}

    /** Whether,  lengths are bounded and no event depends on the few before it, by a chi-squared test. */
    public static boolean looksUniform(List<Tally> traces, int symbols) {
        long events = traces.stream().mapToLong(tally -> tally.trace().length()).sum();
        long room = Math.min(MOST_CELLS, Math.min(events, ENOUGH_EVENTS) / EVENTS_PER_CELL);
        int longest =
                traces.stream().mapToInt(tally -> tally.trace().length()).max().orElse(0);
        // Walks that stop by chance have a long tail, even on a machine that allows nearly everything.
        boolean uniform =
                (long) longest * traces.size() <= TAIL * events && symbols > 1 && (long) symbols * symbols <= room;
        long contexts = symbols;
        for (int length = 1; uniform && length <= LONGEST_CONTEXT && contexts * symbols <= room; length++) {
            uniform = isIndependent(count(traces, symbols, length, (int) contexts));
            contexts *= symbols;
        }
        return uniform;
    }

    /** How often each event follows each sequence of some length. */
    private static long[][] count(List<Tally> traces, int symbols, int length, int contexts) {
        long[][] counts = new long[contexts][symbols];
        for (Tally tally : traces) {
            int context = 0;
            for (int i = 0; i < tally.trace().length(); i++) {
                counts[context][tally.trace().event(i)] += i >= length ? 1 : 0;
                context = (context * symbols + tally.trace().event(i)) % contexts;
            }
        }
        return counts;
    }

    private static boolean isIndependent(long[][] counts) {
        long[] rows =
                Arrays.stream(counts).mapToLong(row -> Arrays.stream(row).sum()).toArray();
        long[] columns = IntStream.range(0, counts[0].length)
                .mapToLong(symbol ->
                        Arrays.stream(counts).mapToLong(row -> row[symbol]).sum())
                .toArray();
        double all = (double) Arrays.stream(rows).sum();
        double statistic = 0;
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < columns.length; column++) {
                double expected = rows[row] / all * columns[column];
                statistic += expected > 0 ? Math.pow(counts[row][column] - expected, 2) / expected : 0;
            }
        }
        double freedom = (rows.length - 1.0) * (columns.length - 1);
        return all >= counts.length * columns.length && statistic < freedom + DEVIATIONS * Math.sqrt(2 * freedom);
    }
}
