package dev.surmise.diagram.timed;

import dev.surmise.diagram.Change;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.Ink;
import dev.surmise.diagram.Phrase;
import dev.surmise.diagram.internal.LinkChanges;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Timed automata as graphs. Locations and edges keep their indexes, and what was removed comes after them. */
public final class TimedGraphs {
    private TimedGraphs() {}

    public static Graph of(TimedAutomaton automaton) {
        List<Graph.Node> nodes = automaton.locations().stream()
                .map(name -> new Graph.Node(name, name.equals(automaton.initial()), Change.NONE))
                .toList();
        return new Graph(automaton.name(), nodes, links(automaton, indexes(automaton)));
    }

    /** Marks what differs from an earlier automaton. */
    public static Graph of(TimedAutomaton automaton, TimedAutomaton before) {
        Map<String, String> successors = Matching.successors(before, automaton);
        Graph plain = of(automaton);
        List<Graph.Node> nodes = new ArrayList<>(plain.nodes());
        Map<String, Integer> indexes = indexes(automaton);
        Map<String, Integer> oldIndexes = new HashMap<>();
        for (String location : before.locations()) {
            String successor = successors.get(location);
            oldIndexes.put(location, successor == null ? nodes.size() : index(indexes, successor));
            if (successor == null) {
                nodes.add(new Graph.Node(location, false, Change.REMOVED));
            }
        }
        List<Graph.Link> links = LinkChanges.mark(links(before, oldIndexes), plain.links());
        Set<Integer> kept = new HashSet<>(oldIndexes.values());
        Set<Integer> touched = links.stream()
                .filter(it -> it.change() != Change.NONE)
                .map(Graph.Link::from)
                .collect(Collectors.toSet());
        for (int i = 0; i < plain.nodes().size(); i++) {
            Change change = !kept.contains(i) ? Change.NEW : touched.contains(i) ? Change.CHANGED : Change.NONE;
            nodes.set(i, new Graph.Node(nodes.get(i).name(), nodes.get(i).initial(), change));
        }
        return new Graph(automaton.name(), nodes, links);
    }

    private static List<Graph.Link> links(TimedAutomaton automaton, Map<String, Integer> indexes) {
        return automaton.edges().stream()
                .map(edge -> new Graph.Link(
                        index(indexes, edge.from()),
                        index(indexes, edge.to()),
                        edge.input().isEmpty(),
                        label(edge),
                        Change.NONE))
                .toList();
    }

    private static List<Phrase> label(Edge edge) {
        List<Phrase> label = new ArrayList<>();
        edge.input().ifPresent(input -> label.add(new Phrase(input + "?", Ink.INPUT, Phrase.Face.BOLD)));
        if (edge.isSilent()) {
            label.add(new Phrase("silent", Ink.RESET, Phrase.Face.ITALIC));
        }
        for (String output : edge.outputs()) {
            String slash = edge.input().isPresent() && label.size() == 1 ? "/ " : "";
            label.add(new Phrase(slash + output + "!", Ink.OUTPUT, Phrase.Face.PLAIN));
        }
        if (!edge.guard().isEmpty()) {
            String guard =
                    edge.guard().stream().map(TimedGraphs::comparison).collect(Collectors.joining(", ", "[", "]"));
            label.add(new Phrase(guard, Ink.GUARD, Phrase.Face.PLAIN));
        }
        if (!edge.resets().isEmpty()) {
            label.add(new Phrase(String.join(", ", edge.resets()) + " := 0", Ink.RESET, Phrase.Face.ITALIC));
        }
        return label;
    }

    private static String comparison(Bound bound) {
        String symbol = bound.relation().symbol().replace("<=", "\u2264").replace(">=", "\u2265");
        return bound.clock() + " " + symbol + " " + bound.constant();
    }

    private static Map<String, Integer> indexes(TimedAutomaton automaton) {
        return IntStream.range(0, automaton.locations().size())
                .boxed()
                .collect(Collectors.toMap(automaton.locations()::get, it -> it));
    }

    private static int index(Map<String, Integer> indexes, String location) {
        return Objects.requireNonNull(indexes.get(location));
    }
}
