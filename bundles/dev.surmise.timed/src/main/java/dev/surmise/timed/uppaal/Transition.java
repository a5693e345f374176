package dev.surmise.timed.uppaal;

import dev.surmise.core.Problem.Range;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Bound.Relation;
import dev.surmise.timed.automata.Edge;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An edge as UPPAAL has it: with one action at most, and never forced by its guard alone. */
record Transition(
        String from,
        Optional<String> input,
        Optional<String> output,
        List<Bound> guard,
        List<String> resets,
        String to,
        Optional<Range> place) {

    /** Everything but its source and its guard. */
    record Effect(Optional<String> input, Optional<String> output, Set<String> resets, String to) {}

    /** @param edge has one action at most */
    static Transition of(Edge edge) {
        return new Transition(
                edge.from(),
                edge.input(),
                edge.outputs().stream().findFirst(),
                edge.guard(),
                edge.resets(),
                edge.to(),
                Optional.empty());
    }

    static Transition plain(String from, Optional<String> input, List<Bound> guard, String to) {
        return new Transition(from, input, Optional.empty(), guard, List.of(), to, Optional.empty());
    }

    Edge edge() {
        return new Edge(from, input, output.stream().toList(), guard, resets, to);
    }

    Effect effect() {
        return new Effect(input, output, Set.copyOf(resets), to);
    }

    boolean isTimed() {
        return input.isEmpty();
    }

    /** Whether it shows nothing and resets nothing. */
    boolean onlyMoves() {
        return output.isEmpty() && resets.isEmpty();
    }

    /** From when on its lower bounds allow it. */
    List<Bound> earliest() {
        return Guard.of(guard).lowers().stream()
                .map(it -> new Bound(it.clock(), Relation.AT_LEAST, it.constant()))
                .toList();
    }

    Transition when(List<Bound> bounds) {
        return new Transition(from, input, output, bounds, resets, to, place);
    }

    Transition between(String source, String target) {
        return new Transition(source, input, output, guard, resets, target, place);
    }

    String title() {
        return input.map(it -> "edge " + it + "?")
                        .or(() -> output.map(it -> "edge " + it + "!"))
                        .orElse("edge without a channel")
                + " in " + from;
    }
}
