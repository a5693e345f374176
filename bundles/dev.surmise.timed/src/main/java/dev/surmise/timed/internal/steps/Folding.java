package dev.surmise.timed.internal.steps;

import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Converts between edges that carry their immediate outputs, and edges of one action with locations in between. */
public final class Folding {
    /** A shared chain is copied into each edge that leads to it, so a very long one is cut into pieces. */
    private static final int LONGEST_CHAIN = 100;

    private Folding() {}

    /** Edges that end in the same outputs and target share their locations in between. */
    private record Tail(List<String> outputs, String to) {}

    /** The edges with one action each, in their order. The locations in between get names that are not in use. */
    public static List<Edge> unfold(TimedAutomaton automaton) {
        Set<String> taken = Set.copyOf(automaton.locations());
        List<Edge> steps = new ArrayList<>();
        Map<Tail, String> tails = new HashMap<>();
        int number = 0;
        for (Edge edge : automaton.edges()) {
            Edge rest = edge;
            boolean joined = false;
            while (!joined && rest.outputs().size() > (rest.input().isPresent() ? 0 : 1)) {
                List<String> outputs = rest.outputs();
                int own = rest.input().isPresent() ? 0 : 1;
                Tail tail = new Tail(outputs.subList(own, outputs.size()), edge.to());
                joined = tails.containsKey(tail);
                while (!tails.containsKey(tail) || taken.contains(tails.get(tail))) {
                    tails.put(tail, edge.from() + "_" + ++number);
                }
                String between = Objects.requireNonNull(tails.get(tail));
                steps.add(new Edge(
                        rest.from(), rest.input(), outputs.subList(0, own), rest.guard(), rest.resets(), between));
                rest = new Edge(between, Optional.empty(), tail.outputs, List.of(), List.of(), edge.to());
            }
            if (!joined) {
                steps.add(rest);
            }
        }
        return steps;
    }

    /** Removes each location whose only edge is an unguarded output, unless it is initial, to be kept, or not entered. */
    public static TimedAutomaton fold(TimedAutomaton automaton, Set<String> kept) {
        Map<String, Edge> exits = exits(automaton, kept);
        Map<String, Edge> folded = new HashMap<>();
        for (String start : List.copyOf(exits.keySet())) {
            // Taking each exit out on the way ends the walk, also on a cycle.
            Deque<Edge> chain = new ArrayDeque<>();
            for (Edge exit = exits.remove(start); exit != null; exit = exits.remove(exit.to())) {
                chain.push(exit);
            }
            String end = chain.isEmpty() ? start : chain.element().to();
            for (Edge exit : chain) {
                Edge whole = extend(exit, folded);
                boolean closesCycle = exit.from().equals(end);
                if (!closesCycle && whole.outputs().size() <= LONGEST_CHAIN) {
                    folded.put(exit.from(), whole);
                }
            }
        }
        return new TimedAutomaton(
                automaton.name(),
                automaton.inputs(),
                automaton.outputs(),
                automaton.clocks(),
                automaton.locations().stream()
                        .filter(location -> !folded.containsKey(location))
                        .toList(),
                automaton.initial(),
                automaton.edges().stream()
                        .filter(edge -> !folded.containsKey(edge.from()))
                        .map(edge -> extend(edge, folded))
                        .toList());
    }

    private static Map<String, Edge> exits(TimedAutomaton automaton, Set<String> kept) {
        Set<String> candidates =
                automaton.edges().stream().map(Edge::to).collect(Collectors.toCollection(HashSet::new));
        candidates.removeAll(kept);
        candidates.remove(automaton.initial());
        Map<String, Edge> exits = new LinkedHashMap<>();
        automaton.edgesByLocation().forEach((location, edges) -> {
            if (candidates.contains(location)
                    && edges.size() == 1
                    && edges.get(0).input().isEmpty()
                    && !edges.get(0).isSilent()
                    && edges.get(0).guard().isEmpty()) {
                exits.put(location, edges.get(0));
            }
        });
        return exits;
    }

    /** No time passes along a chain, so its resets may all happen at its start. */
    private static Edge extend(Edge edge, Map<String, Edge> folded) {
        Edge tail = folded.get(edge.to());
        return tail == null
                ? edge
                : new Edge(
                        edge.from(),
                        edge.input(),
                        Stream.concat(edge.outputs().stream(), tail.outputs().stream())
                                .toList(),
                        edge.guard(),
                        Stream.concat(edge.resets().stream(), tail.resets().stream())
                                .distinct()
                                .toList(),
                        tail.to());
    }
}
