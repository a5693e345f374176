package dev.surmise.traces.internal.tree;

import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The prefixes of some traces, numbered in preorder from the empty one, 0. So a subtree is a range of numbers, and a
 * loop over it meets each parent before its children.
 */
public final class PrefixTree {
    private final int symbols;
    private final int depth;
    private final int[] symbol;
    private final int[] parent;
    private final int[] end;
    private final int[] weight;
    private final int[] stops;
    private final int[] rejects;
    private final int[] failures;

    public PrefixTree(List<Tally> traces, int symbols, Weighing weighing) {
        this.symbols = symbols;
        List<Tally> sorted = new ArrayList<>(traces);
        sorted.sort(Tally.ORDER);
        int size = 1;
        int longest = 0;
        for (int i = 0; i < sorted.size(); i++) {
            size += sorted.get(i).trace().length() - shared(sorted, i);
            longest = Math.max(longest, sorted.get(i).trace().length());
        }
        depth = longest;
        symbol = new int[size];
        parent = new int[size];
        end = new int[size];
        weight = new int[size];
        stops = new int[size];
        rejects = new int[size];
        failures = new int[size];
        int[] path = new int[longest + 1];
        int next = 1;
        for (int i = 0; i < sorted.size(); i++) {
            Trace trace = sorted.get(i).trace();
            for (int at = shared(sorted, i); at < trace.length(); at++) {
                symbol[next] = trace.event(at);
                parent[next] = path[at];
                path[at + 1] = next++;
            }
            mark(
                    path[trace.length()],
                    trace.label(),
                    weighing.repeats() ? sorted.get(i).copies() : 1,
                    weighing);
        }
        sumUp(weighing);
    }

    private static int shared(List<Tally> sorted, int index) {
        return index == 0
                ? 0
                : sorted.get(index).trace().sharedPrefix(sorted.get(index - 1).trace());
    }

    private void mark(int node, Label label, int count, Weighing weighing) {
        switch (label) {
            case GOOD -> {
                stops[node] += count;
                weight[node] += count;
            }
            case BAD -> {
                rejects[node]++;
                weight[node] += weighing.bad() ? count : 0;
            }
            case FAILED -> {
                failures[node]++;
                weight[parent[node]] += count;
            }
        }
    }

    private void sumUp(Weighing weighing) {
        for (int node = size() - 1; node > 0; node--) {
            end[node] = Math.max(end[node], node + 1);
            end[parent[node]] = Math.max(end[parent[node]], end[node]);
            weight[parent[node]] += weight[node];
        }
        end[0] = size();
        // Backwards, so that a parent still has its plain count when its children are weighed.
        for (int node = size() - 1; node >= 0; node--) {
            stops[node] = weighing.of(stops[node], weight[node]);
            weight[node] = node == 0 ? 0 : weighing.of(weight[node], weight[parent[node]]);
        }
    }

    public int size() {
        return symbol.length;
    }

    /** The length of the longest trace. */
    public int depth() {
        return depth;
    }

    /** Whether any trace is bad. */
    public boolean hasRejects() {
        return Arrays.stream(rejects).anyMatch(count -> count > 0);
    }

    /** The size of the alphabet. */
    public int symbols() {
        return symbols;
    }

    /** The prefix's last event. */
    public int symbol(int node) {
        return symbol[node];
    }

    public int parent(int node) {
        return parent[node];
    }

    /** The first node after the node's subtree. */
    public int end(int node) {
        return end[node];
    }

    /** The traffic on the edge into the node. */
    public int weight(int node) {
        return weight[node];
    }

    /** The weight of the good traces that end here. */
    public int stops(int node) {
        return stops[node];
    }

    /** How many distinct bad traces end here. */
    public int rejects(int node) {
        return rejects[node];
    }

    /** How many distinct traces failed on the edge into the node. */
    public int failures(int node) {
        return failures[node];
    }
}
