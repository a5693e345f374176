package dev.surmise.traces.internal.scoring;

import dev.surmise.traces.internal.folding.Scoring;
import dev.surmise.traces.internal.tree.PrefixTree;
import java.util.Arrays;

/**
 * Predicts what follows each prefix from its last few events, as the other prefixes with that ending have it. Nearly any
 * machine predicts better than chance, so a merge has to beat this instead.
 */
public final class Contexts {
    private static final int LONGEST = 12;
    private static final int SMALLEST_GROUP = 4;
    private static final double SMOOTHING = 30;

    private final PrefixTree tree;
    /** By prefix, the probability of its last event, and of stopping after it. */
    private final double[] entering;

    private final double[] stopping;
    /** By prefix, the ancestor whose last event is the next one to look back at. */
    private final int[] back;
    /** Prefixes in the low half, to be sorted by an event in the high half. */
    private final long[] order;

    private final int[] counts;

    private Contexts(PrefixTree tree) {
        this.tree = tree;
        entering = new double[tree.size()];
        stopping = new double[tree.size()];
        back = new int[tree.size()];
        counts = new int[tree.symbols()];
        long[] visited = new long[tree.size()];
        int size = 0;
        for (int prefix = 0; prefix < tree.size(); prefix++) {
            entering[prefix] = 1.0 / (tree.symbols() + 1);
            stopping[prefix] = entering[prefix];
            back[prefix] = prefix;
            if (prefix == 0 || tree.weight(prefix) > 0) {
                visited[size++] = prefix;
            }
        }
        order = Arrays.copyOf(visited, size);
    }

    /** By prefix, how much better than the evidence alone the contexts predict what follows it, summed over visits. */
    public static int[] advantage(PrefixTree tree, WalkLikelihood likelihood, double trust) {
        Contexts contexts = new Contexts(tree);
        contexts.refine(0, contexts.order.length, 0);
        double event = likelihood.support(1, 1, WalkLikelihood.Verdict.UNKNOWN) + likelihood.edge(1);
        double stop = likelihood.support(0, 1, WalkLikelihood.Verdict.ACCEPTING) + likelihood.stops(1);
        double[] advantage = new double[tree.size()];
        for (long each : contexts.order) {
            int prefix = (int) each;
            advantage[tree.parent(prefix)] += tree.weight(prefix) * (Math.log(contexts.entering[prefix]) - event);
            advantage[prefix] +=
                    tree.stops(prefix) == 0 ? 0 : tree.stops(prefix) * (Math.log(contexts.stopping[prefix]) - stop);
        }
        return Arrays.stream(advantage)
                .mapToInt(it -> (int) Math.round(trust * it / Scoring.UNIT))
                .toArray();
    }

    /** Takes a group of prefixes that end alike, and then its parts that do so for one more event. */
    private void refine(int from, int to, int length) {
        predict(from, to);
        if (length == LONGEST) {
            return;
        }
        for (int i = from; i < to; i++) {
            int prefix = (int) order[i];
            long event = back[prefix] == 0 ? tree.symbols() : tree.symbol(back[prefix]);
            order[i] = event << Integer.SIZE | prefix;
            back[prefix] = tree.parent(back[prefix]);
        }
        Arrays.sort(order, from, to);
        for (int start = from, end = from; start < to; start = end) {
            while (end < to && order[end] >> Integer.SIZE == order[start] >> Integer.SIZE) {
                end++;
            }
            if (end - start >= SMALLEST_GROUP) {
                refine(start, end, length + 1);
            }
        }
    }

    /** Each prefix is left out of its own prediction, which backs off to that of the shorter context. */
    private void predict(int from, int to) {
        int stops = 0;
        int all = 0;
        for (int i = from; i < to; i++) {
            stops += Integer.signum(tree.stops((int) order[i]));
            all += count((int) order[i], 1);
        }
        for (int i = from; i < to; i++) {
            int prefix = (int) order[i];
            double others = all - count(prefix, 0) + SMOOTHING;
            stopping[prefix] = (stops - Integer.signum(tree.stops(prefix)) + SMOOTHING * stopping[prefix]) / others;
            for (int child = prefix + 1; child < tree.end(prefix); child = tree.end(child)) {
                entering[child] = (counts[tree.symbol(child)] - 1 + SMOOTHING * entering[child]) / others;
            }
        }
        for (int i = from; i < to; i++) {
            count((int) order[i], -1);
        }
    }

    /** Adds an amount to the count of each event that follows a prefix, and returns how many ways it has gone on. */
    private int count(int prefix, int amount) {
        int ways = Integer.signum(tree.stops(prefix));
        for (int child = prefix + 1; child < tree.end(prefix); child = tree.end(child)) {
            if (tree.weight(child) > 0) {
                counts[tree.symbol(child)] += amount;
                ways++;
            }
        }
        return ways;
    }
}
