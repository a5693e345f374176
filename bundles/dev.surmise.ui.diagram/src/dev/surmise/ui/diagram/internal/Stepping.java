package dev.surmise.ui.diagram.internal;

import dev.surmise.core.Printable;
import dev.surmise.diagram.Element;
import dev.surmise.diagram.Emphasis;
import dev.surmise.timed.automata.Playback;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A place in a run: the number of steps taken. If the run fails, the failing step is the last place. */
record Stepping(TimedAutomaton automaton, Scenario scenario, Playback playback, int position) {
    private static final int LONGEST_PATH = 6;

    static Stepping of(TimedAutomaton automaton, Scenario scenario) {
        return new Stepping(automaton, scenario, Playback.of(automaton, scenario), 0);
    }

    /** The nearest place that the run has. */
    Stepping at(int wanted) {
        return new Stepping(automaton, scenario, playback, Math.max(0, Math.min(last(), wanted)));
    }

    int last() {
        return playback.frames().size() - (playback.failure().isPresent() ? 0 : 1);
    }

    Emphasis emphasis() {
        List<Integer> edges = frame().edges();
        Set<Element> path = new HashSet<>();
        edges.forEach(edge -> path.add(Element.link(edge)));
        locations().distinct().forEach(location -> path.add(node(location)));
        Set<Element> current = new HashSet<>(Set.of(node(frame().location())));
        if (!edges.isEmpty()) {
            current.add(Element.link(edges.get(edges.size() - 1)));
        }
        return new Emphasis(
                Optional.empty(), path, current, position == playback.frames().size());
    }

    /** Such as "In Open, c = 30s". */
    String state() {
        return Printable.visible("In " + frame().location()
                + frame().clocks().entrySet().stream()
                        .map(clock -> ", " + clock.getKey() + " = " + clock.getValue())
                        .collect(Collectors.joining()));
    }

    /** The last few locations that the run has passed. */
    String path() {
        int hidden = Math.max(0, frame().edges().size() + 1 - LONGEST_PATH);
        return Printable.visible(Stream.concat(
                        hidden > 0 ? Stream.of("\u2026") : Stream.empty(),
                        locations().skip(hidden))
                .collect(Collectors.joining(" \u2192 ")));
    }

    Optional<String> failure() {
        return playback.failure()
                .map(it -> Printable.visible(
                        (it.step() < scenario.steps().size() ? "Step " + (it.step() + 1) + " fails. " : "")
                                + it.message()));
    }

    private Stream<String> locations() {
        return Stream.concat(
                Stream.of(automaton.initial()),
                frame().edges().stream().map(edge -> automaton.edges().get(edge).to()));
    }

    private Playback.Frame frame() {
        return playback.frames().get(Math.min(position, playback.frames().size() - 1));
    }

    private Element node(String location) {
        return Element.node(automaton.locations().indexOf(location));
    }
}
