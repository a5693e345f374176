package dev.surmise.diagram.internal;

import dev.surmise.diagram.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The order in which a search from the initial nodes finds them all. Names and labels have no say, so it is stable. */
final class Ranking {
    private final List<Integer> order = new ArrayList<>();
    private final int[] rank;
    private final int[] depth;
    private final Set<Integer> withWayOut;

    Ranking(Graph graph) {
        int count = graph.nodes().size();
        rank = new int[count];
        depth = new int[count];
        Arrays.fill(rank, -1);
        withWayOut = graph.links().stream()
                .filter(it -> it.from() != it.to())
                .map(Graph.Link::from)
                .collect(Collectors.toSet());
        Map<Integer, List<Graph.Link>> leaving =
                graph.links().stream().collect(Collectors.groupingBy(Graph.Link::from));
        List<Integer> roots = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparing(node -> !graph.nodes().get(node).initial()))
                .toList();
        int done = 0;
        for (int root : roots) {
            visit(root, 0);
            for (; done < order.size(); done++) {
                for (Graph.Link link : leaving.getOrDefault(order.get(done), List.of())) {
                    visit(link.to(), depth[link.from()] + 1);
                }
            }
        }
    }

    List<Integer> order() {
        return order;
    }

    /** No link leads back to a dead end, so that it comes below all that lead to it. */
    boolean leadsBack(int from, int to) {
        return rank[to] < rank[from] && withWayOut.contains(to);
    }

    /** How many steps nearer to the start a link leads. */
    int climb(int from, int to) {
        return depth[from] - depth[to];
    }

    private void visit(int node, int steps) {
        if (rank[node] < 0) {
            rank[node] = order.size();
            depth[node] = steps;
            order.add(node);
        }
    }
}
