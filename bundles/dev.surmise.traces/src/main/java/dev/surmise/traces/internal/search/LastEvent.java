package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.Ints;
import dev.surmise.traces.internal.folding.Hypothesis;
import dev.surmise.traces.internal.tree.PrefixTree;
import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.machines.TransitionTable;
import dev.surmise.traces.samples.Label;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The machine whose state is the last event. It is a good start for logs, where an event often tells the state. */
public final class LastEvent {
    private LastEvent() {}

    /** It accepts every good trace, and takes next to no time, so it stands in where no search has got anywhere. */
    public static TransitionTable table(List<Tally> traces, int symbols) {
        int[][] next = new int[symbols + 1][symbols];
        Stream.of(next).forEach(row -> Arrays.fill(row, -1));
        boolean[] accepting = new boolean[symbols + 1];
        traces.stream()
                .map(Tally::trace)
                .filter(trace -> trace.label() == Label.GOOD)
                .forEach(trace -> {
                    int state = 0;
                    for (int i = 0; i < trace.length(); i++) {
                        next[state][trace.event(i)] = trace.event(i) + 1;
                        state = trace.event(i) + 1;
                    }
                    accepting[state] = true;
                });
        return new TransitionTable(next, accepting);
    }

    static Hypothesis machine(PrefixTree tree) {
        int symbols = tree.symbols();
        int[] traffic = new int[(symbols + 1) * symbols];
        for (int prefix = 1; prefix < tree.size(); prefix++) {
            int from = tree.parent(prefix) == 0 ? 0 : tree.symbol(tree.parent(prefix)) + 1;
            traffic[from * symbols + tree.symbol(prefix)] += tree.weight(prefix);
        }
        Ints links = new Ints();
        for (int pair = 0; pair < traffic.length; pair++) {
            if (traffic[pair] > 0) {
                links.add(pair / symbols);
                links.add(pair % symbols);
                links.add(pair % symbols + 1);
                links.add(traffic[pair]);
            }
        }
        return new Hypothesis(links.toArray(), new int[symbols + 1], new int[symbols + 1]);
    }
}
