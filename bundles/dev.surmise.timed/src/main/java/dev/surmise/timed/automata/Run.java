package dev.surmise.timed.automata;

import dev.surmise.core.time.Time;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One execution of a {@link TimedAutomaton}, in exact time. */
public final class Run {
    private final Map<String, List<Edge>> leaving;
    private final Map<String, Time> clocks = new LinkedHashMap<>();
    private final Deque<String> owed = new ArrayDeque<>();
    private final List<Edge> path = new ArrayList<>();
    private String location;

    /** An output, and how long it is until then. */
    public record Due(String output, Time after) {}

    public Run(TimedAutomaton automaton) {
        leaving = automaton.edgesByLocation();
        location = automaton.initial();
        automaton.clocks().forEach(clock -> clocks.put(clock, Time.ZERO));
    }

    public String location() {
        return location;
    }

    public Map<String, Time> clocks() {
        return Collections.unmodifiableMap(clocks);
    }

    /** The edges taken so far. */
    public List<Edge> path() {
        return Collections.unmodifiableList(path);
    }

    /** The output that comes next if no input does. */
    public Optional<Due> due() {
        return owed.isEmpty()
                ? nextTimeout().map(edge -> new Due(edge.outputs().get(0), timeUntil(edge)))
                : Optional.of(new Due(owed.element(), Time.ZERO));
    }

    /** Lets time pass until the first output, which it returns, or else until the limit. */
    public Optional<Due> await(Time limit) {
        Optional<Due> due = due().filter(it -> it.after().compareTo(limit) <= 0);
        pass(due.map(Due::after).orElse(limit));
        if (due.isPresent()) {
            if (owed.isEmpty()) {
                take(nextTimeout().orElseThrow());
            }
            owed.remove();
        }
        return due;
    }

    /** Lets time pass in silence. No output may be due before its end. */
    public void pass(Time time) {
        if (due().filter(it -> it.after().compareTo(time) < 0).isPresent()) {
            throw new IllegalStateException("An output is due first.");
        }
        clocks.replaceAll((clock, value) -> value.plus(time));
    }

    /** Gives an input, and returns the edge that took it. No output may be due now. */
    public Optional<Edge> input(String name) {
        if (due().filter(it -> it.after().isZero()).isPresent()) {
            throw new IllegalStateException("An output is due first.");
        }
        Optional<Edge> enabled = edges().filter(edge -> edge.input().equals(Optional.of(name)))
                .filter(edge -> edge.guard().stream().allMatch(bound -> bound.holdsAt(value(bound))))
                .findFirst();
        enabled.ifPresent(this::take);
        return enabled;
    }

    private void take(Edge edge) {
        edge.resets().forEach(clock -> clocks.put(clock, Time.ZERO));
        owed.addAll(edge.outputs());
        path.add(edge);
        location = edge.to();
    }

    private Optional<Edge> nextTimeout() {
        return edges().filter(edge -> edge.input().isEmpty())
                .reduce((first, second) -> timeUntil(second).compareTo(timeUntil(first)) < 0 ? second : first);
    }

    private Time timeUntil(Edge timeout) {
        return timeout.guard().stream()
                .map(bound -> bound.constant().minus(value(bound)))
                .max(Comparator.naturalOrder())
                .orElse(Time.ZERO);
    }

    private Time value(Bound bound) {
        return Objects.requireNonNull(clocks.get(bound.clock()));
    }

    private Stream<Edge> edges() {
        return Objects.requireNonNull(leaving.get(location)).stream();
    }
}
