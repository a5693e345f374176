package dev.surmise.timed.automata;

import dev.surmise.core.time.Time;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * One execution of a {@link TimedAutomaton}, in exact time. Silent time-outs are taken as they fall due. A method that
 * would have to get past an endless series of them throws {@link SilentLoopException}.
 */
public final class Run {
    private final Map<String, List<Edge>> leaving;
    private final Deque<String> owed = new ArrayDeque<>();
    private final List<Edge> path = new ArrayList<>();
    private Configuration now;

    /** An output, and how long it is until then. */
    public record Due(String output, Time after) {}

    public Run(TimedAutomaton automaton) {
        this(automaton, automaton.edgesByLocation());
    }

    Run(TimedAutomaton automaton, Map<String, List<Edge>> leaving) {
        this.leaving = leaving;
        now = Configuration.start(automaton);
        settle();
    }

    public String location() {
        return now.location();
    }

    public Map<String, Time> clocks() {
        return now.clocks();
    }

    /** The edges taken so far. Of a cycle of silent time-outs that repeats in one wait, only a few rounds are listed. */
    public List<Edge> path() {
        return Collections.unmodifiableList(path);
    }

    /** The output that comes next if no input does. */
    public Optional<Due> due() {
        return due(Optional.empty());
    }

    /** The output that comes next if no input does, unless it comes after the limit. */
    public Optional<Due> dueWithin(Time limit) {
        return due(Optional.of(limit));
    }

    /** Lets time pass until the first output, which it returns, or else until the limit. */
    public Optional<Due> await(Time limit) {
        Optional<Due> due;
        if (owed.isEmpty()) {
            Silence silence = Silence.from(now, leaving, Optional.of(limit));
            follow(silence);
            silence.output().ifPresent(this::take);
            due = due(silence);
        } else {
            due = dueWithin(limit);
        }
        owed.poll();
        settle();
        return due;
    }

    /** Lets time pass in silence. No output may be due before its end. */
    public void pass(Time time) {
        if (dueWithin(time).filter(it -> it.after().compareTo(time) < 0).isPresent()) {
            throw new IllegalStateException("An output is due first.");
        }
        if (owed.isEmpty()) {
            follow(Silence.from(now, leaving, Optional.of(time)));
        }
    }

    /** Gives an input, and returns the edge that took it. No output may be due now. */
    public Optional<Edge> input(String name) {
        Silence silence = Silence.from(now, leaving, Optional.of(Time.ZERO));
        if (!owed.isEmpty() || silence.output().isPresent()) {
            throw new IllegalStateException("An output is due first.");
        }
        follow(silence);
        Optional<Edge> enabled = Objects.requireNonNull(leaving.get(location())).stream()
                .filter(edge -> edge.input().equals(Optional.of(name)))
                .filter(edge -> edge.guard().stream().allMatch(bound -> bound.holdsAt(now.value(bound.clock()))))
                .findFirst();
        enabled.ifPresent(this::take);
        settle();
        return enabled;
    }

    /** Takes a step that the automaton is known to follow. */
    public void follow(Scenario.Step step) {
        if (step instanceof Scenario.Input input) {
            input(input.name());
        } else if (step instanceof Scenario.Wait wait) {
            pass(wait.time());
        } else {
            await(Time.ZERO);
        }
    }

    private Optional<Due> due(Optional<Time> limit) {
        return owed.isEmpty()
                ? due(Silence.from(now, leaving, limit))
                : Optional.of(new Due(owed.element(), Time.ZERO));
    }

    private static Optional<Due> due(Silence silence) {
        return silence.output().map(edge -> new Due(edge.outputs().get(0), silence.length()));
    }

    private void take(Edge edge) {
        owed.addAll(edge.outputs());
        path.add(edge);
        now = now.after(edge);
    }

    /** Takes the silent time-outs that are due now. An endless series is left for the next step to report. */
    private void settle() {
        if (owed.isEmpty()) {
            Silence silence = Silence.from(now, leaving, Optional.of(Time.ZERO));
            if (!silence.stopsTime()) {
                follow(silence);
            }
        }
    }

    private void follow(Silence silence) {
        if (silence.stopsTime()) {
            throw new SilentLoopException("In location " + silence.end().location()
                    + ", silent time-outs follow each other for ever while no time passes.");
        }
        path.addAll(silence.edges());
        now = silence.end();
    }
}
