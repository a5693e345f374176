package dev.surmise.traces.internal.folding;

import static dev.surmise.traces.internal.folding.Graph.ADVANTAGE;
import static dev.surmise.traces.internal.folding.Graph.FAILURES;
import static dev.surmise.traces.internal.folding.Graph.NONE;
import static dev.surmise.traces.internal.folding.Graph.REJECTS;
import static dev.surmise.traces.internal.folding.Graph.STOPS;
import static dev.surmise.traces.internal.folding.Graph.TARGET;
import static dev.surmise.traces.internal.folding.Graph.TRAFFIC;

import dev.surmise.traces.internal.tree.PrefixTree;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/** Lays a prefix tree over a machine, and lifts off again just the traces that meet some links. */
final class Placement {
    private final PrefixTree tree;
    private final Graph graph;
    private final int[] advantage;
    private final int[] nodeOf;
    private final int[] edgeOf;
    private final int[] linkOf;
    /** The tree's nodes that took the same link are chained. */
    private final int[] nextUse;

    private final int[] lifted;
    private final BitSet roots = new BitSet();
    private int[] firstUse = new int[0];

    Placement(PrefixTree tree, Graph graph, int[] advantage) {
        this.advantage = advantage;
        this.tree = tree;
        this.graph = graph;
        nodeOf = new int[tree.size()];
        edgeOf = new int[tree.size()];
        linkOf = new int[tree.size()];
        nextUse = new int[tree.size()];
        lifted = new int[tree.size()];
    }

    /** What leaves the machine's links grows a tree there. */
    void lay(int root, Hypothesis machine) {
        int[] index = machine.index(tree.symbols());
        firstUse = new int[machine.links()];
        nodeOf[0] = root;
        label(root, 0, 1);
        for (int prefix = 1; prefix < tree.size(); prefix++) {
            int from = nodeOf[tree.parent(prefix)];
            edgeOf[prefix] = extend(from, prefix);
            nodeOf[prefix] = graph.get(edgeOf[prefix] + TARGET);
            int link = graph.isRed(from) ? index[graph.state(from) * tree.symbols() + tree.symbol(prefix)] : -1;
            linkOf[prefix] = link;
            if (link >= 0) {
                nextUse[prefix] = firstUse[link];
                firstUse[link] = prefix;
            }
        }
    }

    /** Adds the links that would be left without traffic by cutting these. */
    void addStarved(BitSet cut, Hypothesis machine) {
        int[] lost = new int[machine.links()];
        findRoots(cut);
        for (int root = roots.nextSetBit(0); root >= 0; root = roots.nextSetBit(tree.end(root))) {
            for (int prefix = root; prefix < tree.end(root); prefix++) {
                if (linkOf[prefix] >= 0) {
                    lost[linkOf[prefix]] += tree.weight(prefix);
                }
            }
        }
        for (int link = 0; link < lost.length; link++) {
            if (lost[link] == machine.traffic(link)) {
                cut.set(link);
            }
        }
    }

    /**
     * Moves what follows each trace's first cut link to the node that the link now leads to.
     *
     * @return how many prefixes it moved
     */
    int lift(BitSet cut) {
        int moved = 0;
        findRoots(cut);
        for (int root = roots.nextSetBit(0); root >= 0; root = roots.nextSetBit(tree.end(root))) {
            lifted[root] = graph.get(edgeOf[root] + TARGET);
            label(nodeOf[root], root, -1);
            label(lifted[root], root, 1);
            for (int prefix = root + 1; prefix < tree.end(root); prefix++) {
                count(nodeOf[tree.parent(prefix)], edgeOf[prefix], prefix, -1);
                label(nodeOf[prefix], prefix, -1);
                lifted[prefix] = graph.get(extend(lifted[tree.parent(prefix)], prefix) + TARGET);
            }
            moved += tree.end(root) - root;
        }
        return moved;
    }

    /** For each place where labels clash, the link with the least traffic that has brought a trace there. */
    BitSet blamed(Hypothesis machine) {
        int[] rarest = new int[tree.size()];
        rarest[0] = -1;
        Map<Integer, Integer> byPlace = new HashMap<>();
        IntBinaryOperator rarer = (a, b) -> a < 0 || (b >= 0 && machine.traffic(b) < machine.traffic(a)) ? b : a;
        for (int prefix = 1; prefix < tree.size(); prefix++) {
            int before = rarest[tree.parent(prefix)];
            rarest[prefix] = rarer.applyAsInt(before, linkOf[prefix]);
            int node = nodeOf[prefix];
            int edge = edgeOf[prefix];
            if (tree.stops(prefix) + tree.rejects(prefix) > 0 && clash(node + STOPS, node + REJECTS)) {
                byPlace.merge(node, rarest[prefix], rarer::applyAsInt);
            }
            if (tree.weight(prefix) + tree.failures(prefix) > 0 && clash(edge + TRAFFIC, edge + FAILURES)) {
                byPlace.merge(edge, before, rarer::applyAsInt);
            }
        }
        BitSet blamed = new BitSet();
        byPlace.values().stream().filter(link -> link >= 0).forEach(blamed::set);
        return blamed;
    }

    private boolean clash(int pro, int contra) {
        return graph.get(pro) > 0 && graph.get(contra) > 0;
    }

    private void findRoots(BitSet cut) {
        roots.clear();
        for (int link = cut.nextSetBit(0); link >= 0; link = cut.nextSetBit(link + 1)) {
            for (int prefix = firstUse[link]; prefix != 0; prefix = nextUse[prefix]) {
                roots.set(prefix);
            }
        }
    }

    /** Adds a prefix's last event to the node where its parent lies, and returns the edge. */
    private int extend(int from, int prefix) {
        int edge = graph.edge(from, tree.symbol(prefix));
        if (edge == NONE) {
            edge = graph.newEdge(from, tree.symbol(prefix), graph.newNode());
        }
        count(from, edge, prefix, 1);
        label(graph.get(edge + TARGET), prefix, 1);
        return edge;
    }

    private void count(int from, int edge, int prefix, int sign) {
        graph.addTraffic(from, edge, sign * tree.weight(prefix));
        graph.add(edge + FAILURES, sign * tree.failures(prefix));
    }

    private void label(int node, int prefix, int sign) {
        graph.add(node + ADVANTAGE, sign * advantage[prefix]);
        graph.add(node + STOPS, sign * tree.stops(prefix));
        graph.add(node + REJECTS, sign * tree.rejects(prefix));
    }
}
