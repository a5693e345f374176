package dev.surmise.timed.automata;

import dev.surmise.core.time.Time;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A timed automaton with urgent outputs. Clocks start at zero. An input with no enabled edge is ignored. An output
 * or a silent time-out fires as soon as its guard holds, and before an input at the same instant. Of two edges that
 * could both be taken, the first listed is. {@link Run} executes it.
 */
public record TimedAutomaton(
        String name,
        List<String> inputs,
        List<String> outputs,
        List<String> clocks,
        List<String> locations,
        String initial,
        List<Edge> edges) {
    public TimedAutomaton {
        inputs = List.copyOf(inputs);
        outputs = List.copyOf(outputs);
        clocks = List.copyOf(clocks);
        locations = List.copyOf(locations);
        edges = List.copyOf(edges);
        requireDeclared("input", inputs, edges.stream().flatMap(edge -> edge.input().stream()));
        requireDeclared("output", outputs, edges.stream().flatMap(edge -> edge.outputs().stream()));
        requireDeclared(
                "clock",
                clocks,
                edges.stream()
                        .flatMap(edge -> Stream.concat(
                                edge.resets().stream(), edge.guard().stream().map(Bound::clock))));
        requireDeclared(
                "location",
                locations,
                Stream.concat(Stream.of(initial), edges.stream().flatMap(edge -> Stream.of(edge.from(), edge.to()))));
        if (constants(edges).map(Time::physical).distinct().count() > 1) {
            throw new IllegalArgumentException("Either all times have a unit, or none has.");
        }
    }

    /** Whether its constants have units, or empty if it has no constant but zero. */
    public Optional<Boolean> physical() {
        return constants().map(Time::physical).findFirst();
    }

    /** Those of its guards, without zero. */
    public Stream<Time> constants() {
        return constants(edges);
    }

    /** The same, with other edges between its locations. */
    public TimedAutomaton withEdges(List<Edge> others) {
        return new TimedAutomaton(name, inputs, outputs, clocks, locations, initial, others);
    }

    /** The same, with each constant converted. */
    public TimedAutomaton withConstants(UnaryOperator<Time> conversion) {
        return withEdges(edges.stream()
                .map(edge -> edge.withGuard(edge.guard().stream()
                        .map(it -> new Bound(it.clock(), it.relation(), conversion.apply(it.constant())))
                        .toList()))
                .toList());
    }

    /** The edges that leave each location, in their order. */
    public Map<String, List<Edge>> edgesByLocation() {
        Map<String, List<Edge>> leaving = new LinkedHashMap<>();
        locations.forEach(location -> leaving.put(location, new ArrayList<>()));
        edges.forEach(edge -> Objects.requireNonNull(leaving.get(edge.from())).add(edge));
        return leaving;
    }

    private static Stream<Time> constants(List<Edge> edges) {
        return edges.stream()
                .flatMap(edge -> edge.guard().stream())
                .map(Bound::constant)
                .filter(time -> !time.isZero());
    }

    private static void requireDeclared(String kind, List<String> declared, Stream<String> used) {
        Set<String> names = new HashSet<>();
        for (String name : declared) {
            if (!names.add(name)) {
                throw new IllegalArgumentException("The " + kind + " '" + name + "' is declared twice.");
            }
        }
        used.filter(name -> !names.contains(name)).findFirst().ifPresent(name -> {
            throw new IllegalArgumentException("The " + kind + " '" + name + "' is not declared.");
        });
    }
}
