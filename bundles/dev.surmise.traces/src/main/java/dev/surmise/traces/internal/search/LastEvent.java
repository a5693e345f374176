package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.Ints;
import dev.surmise.traces.internal.folding.Hypothesis;
import dev.surmise.traces.internal.tree.PrefixTree;

/** The machine whose state is the last event. It is a good start for logs, where an event often tells the state. */
final class LastEvent {
    private LastEvent() {}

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
