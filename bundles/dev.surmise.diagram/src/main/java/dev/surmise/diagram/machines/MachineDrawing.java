package dev.surmise.diagram.machines;

import dev.surmise.diagram.Change;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.Ink;
import dev.surmise.diagram.Phrase;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.Paths;
import dev.surmise.traces.machines.StateMachine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A state machine as a graph, without its rare edges and the states that only those touch. A rare edge stays where
 * busy ones could not be reached without it.
 *
 * @param hideBelow an edge with less traffic is hidden; one without a count never is
 */
public record MachineDrawing(NamedMachine named, long hideBelow) {
    /** Those of the graph's links. The busiest come first, so they lead the layout and head the labels. */
    public List<StateMachine.Edge> edges() {
        Set<StateMachine.Edge> bridges = bridges();
        return named.machine().edges().stream()
                .filter(edge -> isBusy(edge) || bridges.contains(edge))
                .sorted(Comparator.comparingLong(edge -> -edge.traffic().orElse(0)))
                .toList();
    }

    /** Those of the graph's nodes. */
    public List<StateMachine.State> states() {
        Set<String> hidden = ends(named.machine().edges());
        hidden.removeAll(ends(edges()));
        hidden.remove(named.machine().initial());
        return named.machine().states().stream()
                .filter(it -> !hidden.contains(it.name()))
                .toList();
    }

    /** The different counts, from the least. Each hides more than the one before. */
    public List<Long> levels() {
        return named.machine().edges().stream()
                .flatMapToLong(it -> it.traffic().stream())
                .distinct()
                .sorted()
                .boxed()
                .toList();
    }

    /** Says what is left out, if anything is. */
    public Optional<String> hidden() {
        StateMachine machine = named.machine();
        int edges = machine.edges().size() - edges().size();
        int states = machine.states().size() - states().size();
        return edges == 0
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "Hidden: %,d of %,d edges, %s%s.",
                        edges,
                        machine.edges().size(),
                        hideBelow == 1
                                ? "never seen"
                                : String.format(Locale.ROOT, "seen fewer than %,d times", hideBelow),
                        states == 0
                                ? ""
                                : String.format(
                                        Locale.ROOT,
                                        ", and %,d of %,d locations",
                                        states,
                                        machine.states().size())));
    }

    public Graph graph() {
        Map<String, Integer> indexes = new HashMap<>();
        List<Graph.Node> nodes = new ArrayList<>();
        for (StateMachine.State state : states()) {
            indexes.put(state.name(), nodes.size());
            nodes.add(new Graph.Node(
                    state.name(), state.name().equals(named.machine().initial()), state.accepting(), Change.NONE));
        }
        List<Graph.Link> links = edges().stream()
                .map(edge -> new Graph.Link(
                        Objects.requireNonNull(indexes.get(edge.from())),
                        Objects.requireNonNull(indexes.get(edge.to())),
                        false,
                        label(edge),
                        Change.NONE,
                        edge.traffic().orElse(0)))
                .toList();
        return new Graph(named.name(), nodes, links, hidden());
    }

    private boolean isBusy(StateMachine.Edge edge) {
        return weight(edge) >= hideBelow;
    }

    private static long weight(StateMachine.Edge edge) {
        return edge.traffic().orElse(Long.MAX_VALUE);
    }

    /** The edges on the ways from the initial state to each busy edge. */
    private Set<StateMachine.Edge> bridges() {
        Map<String, StateMachine.Edge> entrances = entrances();
        Set<StateMachine.Edge> bridges = new HashSet<>();
        named.machine().edges().stream().filter(this::isBusy).forEach(busy -> {
            StateMachine.Edge edge = entrances.get(busy.from());
            while (edge != null && bridges.add(edge)) {
                edge = entrances.get(edge.from());
            }
        });
        return bridges;
    }

    /** For each state, the last edge of the way there whose rarest edge is busiest. */
    private Map<String, StateMachine.Edge> entrances() {
        String initial = named.machine().initial();
        Paths paths = new Paths(named.machine());
        Map<String, StateMachine.Edge> entrances = new HashMap<>();
        Queue<StateMachine.Edge> open = new PriorityQueue<>(Comparator.comparingLong(edge -> -weight(edge)));
        open.addAll(paths.leaving(initial));
        while (!open.isEmpty()) {
            StateMachine.Edge edge = open.remove();
            if (!edge.to().equals(initial) && entrances.putIfAbsent(edge.to(), edge) == null) {
                open.addAll(paths.leaving(edge.to()));
            }
        }
        return entrances;
    }

    /** An event can be a whole message of a log, so it may wrap between its words. */
    private static List<Phrase> label(StateMachine.Edge edge) {
        String event = edge.event().isBlank() ? '"' + edge.event() + '"' : edge.event();
        return Stream.concat(
                        Stream.of(event.split(" ", -1)).map(word -> new Phrase(word, Ink.INPUT, Phrase.Face.BOLD)),
                        edge.traffic().stream()
                                .mapToObj(count -> new Phrase(
                                        String.format(Locale.ROOT, "\u00D7%,d", count), Ink.RESET, Phrase.Face.PLAIN)))
                .toList();
    }

    private static Set<String> ends(List<StateMachine.Edge> edges) {
        return edges.stream()
                .flatMap(it -> Stream.of(it.from(), it.to()))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
