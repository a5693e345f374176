package dev.surmise.timed.analysis;

import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.genome.Alphabet;
import dev.surmise.timed.internal.genome.Codec;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.Span;
import dev.surmise.timed.internal.zones.OutputLoops;
import dev.surmise.timed.internal.zones.Route;
import dev.surmise.timed.internal.zones.ZoneGraph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds mistakes in an automaton, by exploring all that it can reach. It reports only what is certain, so it is silent
 * on reachability if there are too many zones, and altogether if the constants differ by more than twelve digits.
 */
public final class Analysis {
    private final TimedAutomaton automaton;
    private final Grid grid;
    private final Codec codec;
    private final Alphabet alphabet;
    private final ZoneGraph zones;
    private final List<Finding> findings = new ArrayList<>();

    private Analysis(TimedAutomaton automaton, Grid grid) {
        this.automaton = automaton;
        this.grid = grid;
        alphabet = new Alphabet(automaton.inputs());
        codec = new Codec(alphabet, grid, automaton.name(), Optional.of(automaton));
        zones = new ZoneGraph(codec.genome());
    }

    public static List<Finding> of(TimedAutomaton automaton) {
        return Grid.fineEnoughFor(List.of(automaton))
                .filter(grid -> automaton.clocks().size() <= Genome.MOST_CLOCKS)
                .map(grid -> new Analysis(automaton, grid).run())
                .orElse(List.of());
    }

    private List<Finding> run() {
        Map<Integer, List<Integer>> leaving = IntStream.range(
                        0, automaton.edges().size())
                .boxed()
                .collect(Collectors.groupingBy(
                        edge -> codec.number(automaton.edges().get(edge).from())));
        Set<Integer> connected =
                IntStream.of(codec.genome().reachable()).boxed().collect(Collectors.toSet());
        for (String name : automaton.locations()) {
            int location = codec.number(name);
            boolean reached = !zones.entries(location).isEmpty();
            if (!connected.contains(location) || (!reached && zones.isComplete())) {
                findings.add(
                        new Finding.Unreachable(name, connected.contains(location) || hasEdgeFrom(connected, name)));
            }
            checkEdges(location, leaving.getOrDefault(location, List.of()), reached && zones.isComplete());
        }
        for (List<OutputLoops.Firing> loop : OutputLoops.of(codec.genome(), zones)) {
            findings.add(new Finding.OutputLoop(loop.stream()
                    .map(firing -> timed(leaving.getOrDefault(firing.location(), List.of()))
                            .get(firing.timeout()))
                    .sorted()
                    .toList()));
        }
        return List.copyOf(findings);
    }

    /** A genome has no edge whose guard is contradictory or hidden by another's. */
    private boolean hasEdgeFrom(Set<Integer> locations, String target) {
        return automaton.edges().stream()
                .anyMatch(edge -> edge.to().equals(target) && locations.contains(codec.number(edge.from())));
    }

    private List<Integer> timed(List<Integer> edges) {
        return edges.stream()
                .filter(edge -> automaton.edges().get(edge).input().isEmpty())
                .toList();
    }

    private void checkEdges(int location, List<Integer> edges, boolean explored) {
        Map<String, List<Integer>> earlier = new HashMap<>();
        int timeouts = 0;
        for (int index : edges) {
            Edge edge = automaton.edges().get(index);
            List<Span> guard = codec.encode(edge).guard();
            if (witness(guard).isEmpty()) {
                findings.add(new Finding.Contradiction(index));
                continue;
            }
            Optional<Route> route = edge.input().isPresent()
                    ? zones.toInput(
                            location, alphabet.inputs().indexOf(edge.input().get()), guard)
                    : zones.toTimeout(location, timeouts++);
            if (explored && route.isEmpty()) {
                findings.add(new Finding.NeverEnabled(index));
            }
            edge.input()
                    .map(input -> earlier.computeIfAbsent(input, key -> new ArrayList<>()))
                    .ifPresent(rivals -> {
                        rivals.stream()
                                .flatMap(rival -> overlap(rival, index).stream())
                                .findFirst()
                                .ifPresent(findings::add);
                        rivals.add(index);
                    });
        }
    }

    private Optional<Finding> overlap(int first, int second) {
        List<Span> both = Stream.of(first, second)
                .flatMap(edge -> codec.encode(automaton.edges().get(edge)).guard().stream())
                .toList();
        return witness(both).map(clocks -> new Finding.Overlap(first, second, clocks));
    }

    /** A round value for each clock that the spans name, such that all hold. */
    private Optional<Map<String, Time>> witness(List<Span> spans) {
        Map<String, Time> clocks = new LinkedHashMap<>();
        for (int clock :
                spans.stream().mapToInt(Span::clock).distinct().sorted().toArray()) {
            long from = spans.stream()
                    .filter(span -> span.clock() == clock)
                    .mapToLong(Span::from)
                    .max()
                    .orElseThrow();
            long to = spans.stream()
                    .filter(span -> span.clock() == clock)
                    .mapToLong(Span::to)
                    .min()
                    .orElseThrow();
            if (from >= to) {
                return Optional.empty();
            }
            long value = grid.followsRoundValue(from)
                    ? grid.roundBetween(from, Math.min(to - 1, 2 * from + Grid.FINENESS))
                    : from;
            clocks.put(automaton.clocks().get(clock), grid.time(value));
        }
        return Optional.of(Collections.unmodifiableMap(clocks));
    }

    /** The location of a cycle of silent time-outs in which no time passes, if there is one. */
    public static Optional<String> whereTimeStops(TimedAutomaton automaton) {
        return automaton.edges().stream().noneMatch(Edge::isSilent)
                ? Optional.empty()
                : of(automaton).stream()
                        .flatMap(finding -> finding instanceof Finding.OutputLoop loop
                                ? Stream.of(loop.edges().stream()
                                        .map(automaton.edges()::get)
                                        .toList())
                                : Stream.<List<Edge>>empty())
                        .filter(edges -> edges.stream().allMatch(Edge::isSilent))
                        .map(edges -> edges.get(0).from())
                        .findFirst();
    }
}
