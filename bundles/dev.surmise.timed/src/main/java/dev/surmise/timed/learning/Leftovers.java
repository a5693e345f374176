package dev.surmise.timed.learning;

import dev.surmise.timed.analysis.Analysis;
import dev.surmise.timed.analysis.Finding;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Drops the user's edges that learning has put out of reach, which no test could refute but which would mislead. */
final class Leftovers {
    private Leftovers() {}

    static TimedAutomaton dropped(TimedAutomaton learned, Task task) {
        return task.start().map(start -> dropped(learned, start)).orElse(learned);
    }

    private static TimedAutomaton dropped(TimedAutomaton learned, TimedAutomaton start) {
        Set<Edge> before = deadEdges(start);
        Set<Edge> now = deadEdges(learned);
        List<Edge> edges = learned.edges().stream()
                .filter(edge -> !now.contains(edge) || before.contains(edge))
                .toList();
        Set<String> inUse = ends(edges);
        Set<String> wereInUse = ends(learned.edges());
        List<String> locations = learned.locations().stream()
                .filter(name -> inUse.contains(name) || !wereInUse.contains(name) || name.equals(learned.initial()))
                .toList();
        return new TimedAutomaton(
                learned.name(),
                learned.inputs(),
                learned.outputs(),
                learned.clocks(),
                locations,
                learned.initial(),
                edges);
    }

    private static Set<String> ends(List<Edge> edges) {
        return edges.stream().flatMap(edge -> Stream.of(edge.from(), edge.to())).collect(Collectors.toSet());
    }

    private static Set<Edge> deadEdges(TimedAutomaton automaton) {
        Set<Edge> dead = new HashSet<>();
        for (Finding finding : Analysis.of(automaton)) {
            if (finding instanceof Finding.NeverEnabled never) {
                dead.add(automaton.edges().get(never.edge()));
            } else if (finding instanceof Finding.Unreachable unreachable) {
                automaton.edges().stream()
                        .filter(edge -> edge.from().equals(unreachable.location()))
                        .forEach(dead::add);
            }
        }
        return dead;
    }
}
