package dev.surmise.traces.internal.learning;

import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Trace;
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

    /** A faint sign of a rule is enough to search on. */
    private static final double FEW_DEVIATIONS = 3;

    private Randomness() {}

    /** Whether lengths are bounded and no event depends on the few before it, by a chi-squared test. */
    public static boolean looksUniform(List<Tally> traces, int symbols) {
        int longest =
                traces.stream().mapToInt(tally -> tally.trace().length()).max().orElse(0);
        // Walks that stop by chance have a long tail, even on a machine that allows nearly everything.
        return (long) longest * traces.size() <= TAIL * events(traces)
                && symbols > 1
                && (long) symbols * symbols <= room(events(traces))
                && eventsAreIndependent(traces, symbols);
    }

    /** Whether no event depends on the few before it, and no label on a trace's last few. In nearly any machine, it does. */
    public static boolean looksLikeNoise(List<Tally> traces, int symbols) {
        long room = room(traces.size()) / 2;
        boolean noise = symbols > 1
                && symbols <= room
                && traces.stream().anyMatch(tally -> tally.trace().label() == Label.BAD)
                && eventsAreIndependent(traces, symbols);
        long endings = symbols;
        for (int length = 1; noise && endings <= room; length++) {
            noise = isIndependent(countLabels(traces, symbols, length, (int) endings), FEW_DEVIATIONS);
            endings *= symbols;
        }
        return noise;
    }

    private static boolean eventsAreIndependent(List<Tally> traces, int symbols) {
        long room = room(events(traces));
        boolean independent = true;
        long contexts = symbols;
        for (int length = 1; independent && length <= LONGEST_CONTEXT && contexts * symbols <= room; length++) {
            independent = isIndependent(count(traces, symbols, length, (int) contexts), DEVIATIONS);
            contexts *= symbols;
        }
        return independent;
    }

    private static long events(List<Tally> traces) {
        return traces.stream().mapToLong(tally -> tally.trace().length()).sum();
    }

    /** How many cells a table of so many observations may have. */
    private static long room(long observations) {
        return Math.min(MOST_CELLS, Math.min(observations, ENOUGH_EVENTS) / EVENTS_PER_CELL);
    }

    /** How many traces with each ending of some length are good, and how many are not. */
    private static long[][] countLabels(List<Tally> traces, int symbols, int length, int endings) {
        long[][] counts = new long[endings][2];
        for (Tally tally : traces) {
            Trace trace = tally.trace();
            int ending = 0;
            for (int i = Math.max(0, trace.length() - length); i < trace.length(); i++) {
                ending = ending * symbols + trace.event(i);
            }
            counts[ending][trace.label() == Label.GOOD ? 0 : 1]++;
        }
        return counts;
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

    private static boolean isIndependent(long[][] counts, double deviations) {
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
        return all >= counts.length * columns.length && statistic < freedom + deviations * Math.sqrt(2 * freedom);
    }
}
