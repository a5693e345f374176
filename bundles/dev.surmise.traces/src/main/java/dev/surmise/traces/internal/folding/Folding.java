package dev.surmise.traces.internal.folding;

import static dev.surmise.traces.internal.folding.Graph.DEGREE;
import static dev.surmise.traces.internal.folding.Graph.DEPARTURES;
import static dev.surmise.traces.internal.folding.Graph.FIRST;
import static dev.surmise.traces.internal.folding.Graph.NEXT;
import static dev.surmise.traces.internal.folding.Graph.NONE;
import static dev.surmise.traces.internal.folding.Graph.REJECTS;
import static dev.surmise.traces.internal.folding.Graph.STOPS;
import static dev.surmise.traces.internal.folding.Graph.SYMBOL;
import static dev.surmise.traces.internal.folding.Graph.TARGET;
import static dev.surmise.traces.internal.folding.Graph.TRAFFIC;

import dev.surmise.traces.internal.Ints;
import dev.surmise.traces.internal.tree.PrefixTree;
import java.util.BitSet;
import java.util.function.BooleanSupplier;

/**
 * Red-blue state merging, after Lang, Pearlmutter and Price (ICGI 1998). Red nodes are the states so far. A blue is an
 * edge with traffic from a red node to the root of a tree. It is either merged into a state, or promoted to a new one.
 * With no blue left, the folding is a machine that agrees with all traces.
 */
public final class Folding {
    /** An estimate gives up on a merge whose evidence has fallen to this, and looks at so many pairs of nodes. */
    private static final double FLOOR = -12;

    private static final int PAIRS = 300;

    private final PrefixTree tree;
    private final Scoring scoring;
    private final Graph graph;
    private final Placement placement;
    private final Merger merger;
    private final Ints reds = new Ints();
    private final Ints blueSources = new Ints();
    private final Ints blueEdges = new Ints();
    private Hypothesis loaded = Hypothesis.EMPTY;
    private long steps;

    /** A machine, and the evidence for its states and links. */
    public record Result(Hypothesis machine, double likelihood) {}

    public Folding(PrefixTree tree, Scoring scoring) {
        this.tree = tree;
        this.scoring = scoring;
        graph = new Graph(tree.symbols());
        placement = new Placement(tree, graph, scoring.advantage());
        merger = new Merger(graph, scoring);
    }

    /** The effort so far, which unlike time is the same in each run. */
    public long steps() {
        return steps + merger.steps();
    }

    /** Starts from a machine that was made for other traces, and drops links until no labels clash. */
    public boolean adapt(Hypothesis machine, BooleanSupplier giveUp) {
        load(machine);
        for (BitSet unfit = unfit(); !unfit.isEmpty(); unfit = unfit()) {
            if (giveUp.getAsBoolean()) {
                return false;
            }
            load(loaded.without(unfit));
        }
        for (int state = 0; state < reds.size(); state++) {
            openEdges(reds.get(state));
        }
        return true;
    }

    /** The links to blame for a clash, and those that no trace takes. */
    private BitSet unfit() {
        BitSet unfit = scoring.wrongLabel() < Scoring.FORBIDDEN ? new BitSet() : placement.blamed(loaded);
        for (int link = 0; link < loaded.links(); link++) {
            if (graph.get(edgeOf(link) + TRAFFIC) == 0) {
                unfit.set(link);
            }
        }
        return unfit;
    }

    public Hypothesis loaded() {
        return loaded;
    }

    /** Starts from a machine that a folding of the same tree has given, and so leaves no blue. */
    public void load(Hypothesis machine) {
        loaded = machine;
        graph.clear();
        reds.truncate(0);
        for (int state = 0; state < machine.states(); state++) {
            reds.add(graph.newNode());
            graph.makeRed(reds.get(state), state);
        }
        for (int link = 0; link < machine.links(); link++) {
            graph.newEdge(reds.get(machine.from(link)), machine.symbol(link), reds.get(machine.to(link)));
        }
        placement.lay(reds.get(0), machine);
        steps += tree.size() / 2;
        restore();
    }

    /** Goes back to the machine that was loaded last. */
    public void restore() {
        graph.undo(0);
        reds.truncate(loaded.states());
        blueSources.truncate(0);
        blueEdges.truncate(0);
    }

    /**
     * Turns links of the loaded machine into blues.
     *
     * @param starved whether to add to them the links that only the same traces took
     */
    public void cut(BitSet links, boolean starved) {
        if (starved) {
            placement.addStarved(links, loaded);
        }
        for (int link = links.nextSetBit(0); link >= 0; link = links.nextSetBit(link + 1)) {
            graph.set(edgeOf(link) + TARGET, graph.newNode());
        }
        steps += placement.lift(links);
        for (int link = links.nextSetBit(0); link >= 0; link = links.nextSetBit(link + 1)) {
            open(reds.get(loaded.from(link)), edgeOf(link));
        }
    }

    public int states() {
        return reds.size();
    }

    /** Whether a state has lost all its traces to a cut. */
    public boolean isEmpty(int state) {
        int node = reds.get(state);
        return state > 0 && state < loaded.states() && graph.get(node + DEPARTURES) + graph.get(node + STOPS) == 0;
    }

    public int emptyStates() {
        int empty = 0;
        for (int state = 0; state < states(); state++) {
            empty += isEmpty(state) ? 1 : 0;
        }
        return empty;
    }

    /** Whether all traces that reach a state end there. */
    public boolean isFinal(int state) {
        return graph.get(reds.get(state) + DEPARTURES) == 0 && graph.get(reds.get(state) + STOPS) > 0;
    }

    /** Blues are numbered from 0, anew after each merge or promotion. */
    public int blues() {
        return blueEdges.size();
    }

    public int source(int blue) {
        return graph.state(blueSources.get(blue));
    }

    public int symbol(int blue) {
        return graph.get(blueEdges.get(blue) + SYMBOL);
    }

    public int traffic(int blue) {
        return graph.get(blueEdges.get(blue) + TRAFFIC);
    }

    /** The evidence for a merge from the top of the blue's tree, or minus infinity if that speaks clearly against it. */
    public double estimate(int blue, int state) {
        int edge = blueEdges.get(blue);
        return merger.glance(reds.get(state), graph.get(edge + TARGET)) < FLOOR
                ? Double.NEGATIVE_INFINITY
                : trial(blue, state, FLOOR, false, PAIRS);
    }

    /** All evidence for a merge, or minus infinity if labels would clash. */
    public double evidence(int blue, int state) {
        return trial(blue, state, -Scoring.FORBIDDEN / 2, true, Integer.MAX_VALUE);
    }

    private double trial(int blue, int state, double floor, boolean whole, int limit) {
        int mark = graph.mark();
        double gain = merger.fold(reds.get(state), blueEdges.get(blue), floor, whole, limit);
        graph.undo(mark);
        return gain;
    }

    /** Merges, unless labels would clash or all evidence together is below a floor. */
    public boolean merge(int blue, int state, double floor) {
        int mark = graph.mark();
        if (merger.fold(reds.get(state), blueEdges.get(blue), -Scoring.FORBIDDEN / 2, true, Integer.MAX_VALUE)
                < floor) {
            graph.undo(mark);
            return false;
        }
        blueSources.take(blue);
        blueEdges.take(blue);
        Ints opened = merger.opened();
        for (int i = 0; i < opened.size(); i += 2) {
            open(opened.get(i), opened.get(i + 1));
        }
        return true;
    }

    public void promote(int blue) {
        blueSources.take(blue);
        int node = graph.get(blueEdges.take(blue) + TARGET);
        graph.makeRed(node, reds.size());
        reds.add(node);
        openEdges(node);
    }

    /** The machine of the links with traffic. Its states are numbered breadth first, so equal machines are alike. */
    public Result result() {
        int[] number = new int[reds.size()];
        Ints order = new Ints();
        Ints links = new Ints();
        order.add(reds.get(0));
        number[0] = 1;
        double likelihood = 0;
        for (int state = 0; state < order.size(); state++) {
            int node = order.get(state);
            likelihood += merger.score(node);
            for (int symbol = 0, left = graph.get(node + DEGREE); left > 0; symbol++) {
                int edge = graph.edge(node, symbol);
                if (edge == NONE || graph.get(edge + TRAFFIC) == 0) {
                    continue;
                }
                left--;
                int target = graph.get(edge + TARGET);
                if (!graph.isRed(target)) {
                    continue;
                }
                if (number[graph.state(target)] == 0) {
                    order.add(target);
                    number[graph.state(target)] = order.size();
                }
                likelihood += merger.edgeScore(edge);
                links.add(state);
                links.add(symbol);
                links.add(number[graph.state(target)] - 1);
                links.add(graph.get(edge + TRAFFIC));
            }
        }
        int[] stops = new int[order.size()];
        int[] rejects = new int[order.size()];
        for (int state = 0; state < stops.length; state++) {
            stops[state] = graph.get(order.get(state) + STOPS);
            rejects[state] = graph.get(order.get(state) + REJECTS);
        }
        steps += 100 + links.size() / 2;
        return new Result(new Hypothesis(links.toArray(), stops, rejects), likelihood);
    }

    private int edgeOf(int link) {
        return graph.edge(reds.get(loaded.from(link)), loaded.symbol(link));
    }

    private void openEdges(int node) {
        for (int edge = graph.get(node + FIRST); edge != NONE; edge = graph.get(edge + NEXT)) {
            open(node, edge);
        }
    }

    private void open(int node, int edge) {
        if (graph.get(edge + TRAFFIC) > 0 && !graph.isRed(graph.get(edge + TARGET))) {
            blueSources.add(node);
            blueEdges.add(edge);
        }
    }
}
