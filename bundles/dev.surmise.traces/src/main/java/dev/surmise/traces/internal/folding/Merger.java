package dev.surmise.traces.internal.folding;

import static dev.surmise.traces.internal.folding.Graph.ADVANTAGE;
import static dev.surmise.traces.internal.folding.Graph.DEGREE;
import static dev.surmise.traces.internal.folding.Graph.DEPARTURES;
import static dev.surmise.traces.internal.folding.Graph.FAILURES;
import static dev.surmise.traces.internal.folding.Graph.FIRST;
import static dev.surmise.traces.internal.folding.Graph.NEXT;
import static dev.surmise.traces.internal.folding.Graph.NONE;
import static dev.surmise.traces.internal.folding.Graph.REJECTS;
import static dev.surmise.traces.internal.folding.Graph.STOPS;
import static dev.surmise.traces.internal.folding.Graph.SYMBOL;
import static dev.surmise.traces.internal.folding.Graph.TARGET;
import static dev.surmise.traces.internal.folding.Graph.TRAFFIC;

import dev.surmise.traces.internal.Ints;

/** Folds a tree into the graph, breadth first, and sums up the evidence for doing so. */
final class Merger {
    private final Graph graph;
    private final Scoring scoring;
    private final Evidence evidence;
    private final Ints pairs = new Ints();
    /** The red node and the edge, for each edge that the last fold gave its first traffic. */
    private final Ints opened = new Ints();

    private long steps;

    Merger(Graph graph, Scoring scoring) {
        this.graph = graph;
        this.scoring = scoring;
        this.evidence = scoring.evidence();
    }

    Ints opened() {
        return opened;
    }

    long steps() {
        return steps;
    }

    /**
     * Leaves the graph half folded when it stops early, for the caller to undo.
     *
     * @param floor it gives up, with minus infinity, when the sum falls below this
     * @param whole false to leave out what only bad traces reach
     * @param limit the most pairs of nodes to merge
     */
    double fold(int red, int edge, double floor, boolean whole, int limit) {
        pairs.truncate(0);
        opened.truncate(0);
        pairs.add(red);
        pairs.add(graph.get(edge + TARGET));
        graph.set(edge + TARGET, red);
        double gain = 0;
        for (int i = 0; i < pairs.size() && i / 2 < limit; i += 2) {
            steps++;
            gain += merge(pairs.get(i), pairs.get(i + 1), whole);
            if (gain < floor) {
                return Double.NEGATIVE_INFINITY;
            }
        }
        return gain;
    }

    /** What merging just the two nodes would gain. It changes nothing, so it sorts out most targets cheaply. */
    double glance(int red, int node) {
        int degree = graph.get(red + DEGREE);
        double gain = -score(red) - score(node);
        for (int edge = graph.get(node + FIRST); edge != NONE; edge = graph.get(edge + NEXT)) {
            int traffic = graph.get(edge + TRAFFIC);
            if (traffic > 0) {
                int twin = graph.edge(red, graph.get(edge + SYMBOL));
                int other = twin == NONE ? 0 : graph.get(twin + TRAFFIC);
                degree += other == 0 ? 1 : 0;
                gain += evidence.edge(traffic + other) - evidence.edge(traffic) - evidence.edge(other);
            }
        }
        steps++;
        return gain + score(degree, sum(red, node, DEPARTURES), sum(red, node, STOPS), sum(red, node, REJECTS));
    }

    double score(int node) {
        return score(
                graph.get(node + DEGREE),
                graph.get(node + DEPARTURES),
                graph.get(node + STOPS),
                graph.get(node + REJECTS));
    }

    private double score(int degree, int departures, int stops, int rejects) {
        return evidence.state(degree, departures, stops, rejects) - scoring.clash(stops, rejects);
    }

    double edgeScore(int edge) {
        int traffic = graph.get(edge + TRAFFIC);
        return evidence.edge(traffic) - scoring.clash(traffic, graph.get(edge + FAILURES));
    }

    /** It counts for a node's first visit, since the evidence learns the others from that. */
    private double advantage(int node) {
        int sum = graph.get(node + ADVANTAGE);
        return sum == 0 ? 0 : Scoring.UNIT * sum / (graph.get(node + DEPARTURES) + graph.get(node + STOPS));
    }

    private int sum(int one, int other, int field) {
        return graph.get(one + field) + graph.get(other + field);
    }

    private double merge(int into, int from, boolean whole) {
        double gain = -score(into) - score(from) - advantage(from) - (graph.isRed(into) ? 0 : advantage(into));
        int newEvents = 0;
        for (int edge = graph.get(from + FIRST), next; edge != NONE; edge = next) {
            next = graph.get(edge + NEXT);
            int traffic = graph.get(edge + TRAFFIC);
            if (traffic == 0 && !whole && graph.get(edge + FAILURES) == 0) {
                continue;
            }
            int twin = graph.edge(into, graph.get(edge + SYMBOL));
            boolean first = traffic > 0 && (twin == NONE || graph.get(twin + TRAFFIC) == 0);
            if (twin == NONE) {
                graph.attach(into, edge);
            } else {
                gain -= edgeScore(twin) + edgeScore(edge);
                graph.add(twin + TRAFFIC, traffic);
                graph.add(twin + FAILURES, graph.get(edge + FAILURES));
                gain += edgeScore(twin);
                pairs.add(graph.get(twin + TARGET));
                pairs.add(graph.get(edge + TARGET));
            }
            if (first) {
                newEvents++;
                if (graph.isRed(into)) {
                    opened.add(into);
                    opened.add(twin == NONE ? edge : twin);
                }
            }
        }
        graph.add(into + DEGREE, newEvents);
        graph.add(into + DEPARTURES, graph.get(from + DEPARTURES));
        graph.add(into + STOPS, graph.get(from + STOPS));
        graph.add(into + REJECTS, graph.get(from + REJECTS));
        if (!graph.isRed(into)) {
            graph.add(into + ADVANTAGE, graph.get(from + ADVANTAGE));
            gain += advantage(into);
        }
        return gain + score(into);
    }
}
