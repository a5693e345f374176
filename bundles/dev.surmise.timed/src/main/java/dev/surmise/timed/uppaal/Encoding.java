package dev.surmise.timed.uppaal;

import dev.surmise.core.BadInputException;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Bound.Relation;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.steps.Folding;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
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

/**
 * Spells out what Surmise's rules leave unsaid. Urgency becomes invariants, the order of edges becomes guards that
 * exclude each other, and an ignored input becomes a loop.
 *
 * <p>An invariant cannot wait for the later of two clocks, and it would keep out a run that comes with a timer overdue.
 * Such a location is committed instead. It fires what is due, or else hands over to one of its phases, which waits for
 * one bound of each timer and then hands back.
 */
final class Encoding {
    private final TimedAutomaton automaton;
    private final Map<String, List<Edge>> leaving;
    private final Map<String, List<Guard>> phases = new HashMap<>();
    private final Set<String> overdue = new HashSet<>();
    private final Set<String> names;
    private final List<Location> result = new ArrayList<>();

    private Encoding(TimedAutomaton automaton) {
        this.automaton = automaton;
        List<Edge> steps = Folding.unfold(automaton);
        leaving = new LinkedHashMap<>();
        automaton.locations().forEach(name -> leaving.put(name, new ArrayList<>()));
        steps.forEach(edge ->
                leaving.computeIfAbsent(edge.from(), key -> new ArrayList<>()).add(edge));
        names = new HashSet<>(leaving.keySet());
    }

    /** The automaton's own locations come first. */
    static List<Location> of(TimedAutomaton automaton) throws BadInputException {
        return new Encoding(automaton).run();
    }

    private List<Location> run() throws BadInputException {
        for (Map.Entry<String, List<Edge>> location : leaving.entrySet()) {
            phases.put(location.getKey(), Guard.TRUE.without(guards(location.getValue(), Optional.empty())));
        }
        findOverdue();
        Set<String> own = Set.copyOf(automaton.locations());
        for (String name : leaving.keySet()) {
            encode(name, own.contains(name));
        }
        result.sort(Comparator.comparing(it -> !it.named()));
        return result;
    }

    /** A location that may be entered late may also pass that on, by a timer that fires late. */
    private void findOverdue() {
        Map<String, List<Edge>> whole = automaton.edgesByLocation();
        Deque<String> open = new ArrayDeque<>(automaton.locations());
        while (!open.isEmpty()) {
            for (Edge edge : Objects.requireNonNull(whole.get(open.remove()))) {
                if (!arrivesInTime(edge) && overdue.add(edge.to())) {
                    open.add(edge.to());
                }
            }
        }
    }

    private boolean arrivesInTime(Edge edge) {
        List<Guard> source = phases(edge.from());
        boolean bounded = source.size() == 1 && (edge.input().isPresent() || !overdue.contains(edge.from()));
        Guard values = Guard.of(edge.guard())
                .and(bounded ? invariant(source.get(0)) : List.of())
                .afterResets(edge.resets());
        return phases(edge.to()).stream().flatMap(it -> invariant(it).stream()).allMatch(values::implies);
    }

    private void encode(String name, boolean named) throws BadInputException {
        List<Guard> own = phases(name);
        List<Transition> all = exclusive(Objects.requireNonNull(leaving.get(name)));
        for (String input : own.isEmpty() ? List.<String>of() : automaton.inputs()) {
            for (Guard rest :
                    Guard.TRUE.without(guards(Objects.requireNonNull(leaving.get(name)), Optional.of(input)))) {
                all.add(Transition.plain(name, Optional.of(input), rest.bounds(), name));
            }
        }
        if (own.size() == 1 && !overdue.contains(name)) {
            Guard calm = own.get(0);
            List<Transition> possible = all.stream()
                    .filter(it -> it.isTimed() || calm.meets(it.guard()))
                    .map(it -> it.isTimed()
                            ? it
                            : it.when(Guard.of(it.guard()).and(calm.bounds()).bounds()))
                    .toList();
            result.add(new Location(name, named, false, invariant(calm), possible, Optional.empty()));
            return;
        }
        List<Transition> exits =
                all.stream().filter(Transition::isTimed).collect(Collectors.toCollection(ArrayList::new));
        // The latest phase first, so that lower bounds and the order alone pick the right one.
        for (int i = own.size() - 1; i >= 0; i--) {
            Location phase = phase(name, own.get(i), all);
            exits.add(Transition.plain(name, Optional.empty(), own.get(i).bounds(), phase.name()));
            result.add(phase);
        }
        result.add(new Location(name, named, true, List.of(), exits, Optional.empty()));
    }

    private Location phase(String owner, Guard values, List<Transition> all) {
        String name = Identifiers.fresh(owner, names);
        Stream<Transition> inputs = all.stream()
                .filter(it -> !it.isTimed())
                .map(it -> it.between(name, it.to())
                        .when(Stream.concat(it.guard().stream(), values.uppers().stream())
                                .toList()));
        Stream<Transition> returns = values.uppers().stream()
                .map(upper -> Transition.plain(name, Optional.empty(), List.of(upper.negation()), owner));
        return new Location(
                name,
                false,
                false,
                invariant(values),
                Stream.concat(inputs, returns).toList(),
                Optional.empty());
    }

    private static List<Transition> exclusive(List<Edge> edges) throws BadInputException {
        List<Transition> transitions = new ArrayList<>();
        for (int i = 0; i < edges.size(); i++) {
            Edge edge = edges.get(i);
            for (Guard piece : Guard.of(edge.guard()).without(guards(edges.subList(0, i), edge.input()))) {
                transitions.add(Transition.of(edge).when(piece.bounds()));
            }
        }
        return transitions;
    }

    private static List<List<Bound>> guards(List<Edge> edges, Optional<String> input) {
        return edges.stream()
                .filter(it -> it.input().equals(input))
                .map(Edge::guard)
                .toList();
    }

    private static List<Bound> invariant(Guard phase) {
        return phase.uppers().stream()
                .map(it -> new Bound(it.clock(), Relation.AT_MOST, it.constant()))
                .toList();
    }

    /** The clock values at which none of a location's timers is due. */
    private List<Guard> phases(String location) {
        return Objects.requireNonNull(phases.get(location));
    }
}
