package dev.surmise.benchmarks.timed;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.time.Time;
import dev.surmise.timed.analysis.Analysis;
import dev.surmise.timed.analysis.Finding;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Bound.Relation;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.comparison.Comparison;
import dev.surmise.timed.comparison.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Models that are wrong in one edge. */
final class Mutants {
    private static final int MOST_TRIES = 1000;

    /** What is wrong with the edge. */
    enum Kind {
        TARGET,
        OUTPUT,
        RESET,
        CONSTANT,
        STRICTNESS,
        MISSING
    }

    private Mutants() {}

    /** Draws a kind, an edge and a change, until the mutant behaves differently and still lets time pass. */
    static TimedAutomaton draw(TimedAutomaton model, Random random) throws BadInputException {
        for (int tries = 0; tries < MOST_TRIES && !model.edges().isEmpty(); tries++) {
            Kind kind = Kind.values()[random.nextInt(Kind.values().length)];
            List<TimedAutomaton> mutants =
                    of(model, random.nextInt(model.edges().size()), kind);
            if (!mutants.isEmpty()) {
                TimedAutomaton mutant = mutants.get(random.nextInt(mutants.size()));
                if (matters(model, mutant)) {
                    return mutant;
                }
            }
        }
        throw new BadInputException("no-mutant", "No change to one edge of " + model.name() + " was seen to matter.");
    }

    /** Whether it behaves differently, and still lets time pass. */
    static boolean matters(TimedAutomaton model, TimedAutomaton mutant) throws BadInputException {
        return Analysis.of(mutant).stream().noneMatch(Finding.OutputLoop.class::isInstance)
                && Comparison.of(model, mutant, Cancellation.NEVER) instanceof Verdict.Different;
    }

    /** All mutants of one kind at one edge. Some may behave as the model does. */
    static List<TimedAutomaton> of(TimedAutomaton model, int index, Kind kind) {
        Edge edge = model.edges().get(index);
        Stream<List<Edge>> replacements = switch (kind) {
            case TARGET -> model.locations().stream().map(to -> List.of(withTarget(edge, to)));
            case OUTPUT -> withOtherOutputs(edge, model.outputs()).map(List::of);
            case RESET -> model.clocks().stream().map(clock -> List.of(withResetToggled(edge, clock)));
            case CONSTANT, STRICTNESS -> withOtherBounds(edge, kind).map(List::of);
            case MISSING -> Stream.of(List.of());
        };
        return replacements
                .filter(edges -> !edges.contains(edge))
                .map(edges -> replace(model, index, edges))
                .toList();
    }

    static TimedAutomaton replace(TimedAutomaton model, int index, List<Edge> replacement) {
        List<Edge> edges = new ArrayList<>(model.edges());
        edges.remove(index);
        edges.addAll(index, replacement);
        return model.withEdges(edges);
    }

    static Edge withTarget(Edge edge, String to) {
        return new Edge(edge.from(), edge.input(), edge.outputs(), edge.guard(), edge.resets(), to);
    }

    private static Stream<Edge> withOtherOutputs(Edge edge, List<String> outputs) {
        return IntStream.range(0, edge.outputs().size())
                .boxed()
                .flatMap(i -> outputs.stream().map(output -> with(edge.outputs(), i, output)))
                .map(others -> new Edge(edge.from(), edge.input(), others, edge.guard(), edge.resets(), edge.to()));
    }

    private static Edge withResetToggled(Edge edge, String clock) {
        List<String> resets = new ArrayList<>(edge.resets());
        if (!resets.remove(clock)) {
            resets.add(clock);
        }
        return new Edge(edge.from(), edge.input(), edge.outputs(), edge.guard(), resets, edge.to());
    }

    private static Stream<Edge> withOtherBounds(Edge edge, Kind kind) {
        return IntStream.range(0, edge.guard().size()).boxed().flatMap(i -> {
            Bound bound = edge.guard().get(i);
            Stream<Bound> others = kind == Kind.CONSTANT
                    ? near(bound.constant()).map(time -> new Bound(bound.clock(), bound.relation(), time))
                    : Stream.of(Relation.values())
                            .filter(it -> edge.input().isPresent()
                                    && it.isUpper() == bound.relation().isUpper())
                            .map(relation -> new Bound(bound.clock(), relation, bound.constant()));
            return others.map(other -> edge.withGuard(with(edge.guard(), i, other)));
        });
    }

    /** One more or less in its last digit that is not zero, and twice as much. */
    private static Stream<Time> near(Time time) {
        Time digit = new Time(BigDecimal.valueOf(1, time.value().scale()), time.physical());
        return time.isZero() ? Stream.empty() : Stream.of(time.plus(digit), time.minus(digit), time.plus(time));
    }

    private static <T> List<T> with(List<T> list, int index, T element) {
        List<T> changed = new ArrayList<>(list);
        changed.set(index, element);
        return changed;
    }
}
