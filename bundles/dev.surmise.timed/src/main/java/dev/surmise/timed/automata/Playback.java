package dev.surmise.timed.automata;

import dev.surmise.core.Printable;
import dev.surmise.core.time.Time;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A scenario played on an automaton, up to the first step that the automaton does not follow. */
public final class Playback {
    private final Run run;
    private final Frames frames;
    private Optional<Failure> failure = Optional.empty();

    /**
     * Where a run stands.
     *
     * @param edges those of {@link Run#path}, by their place in the automaton's list
     */
    public record Frame(String location, Map<String, Time> clocks, List<Integer> edges) {}

    /**
     * What the automaton does instead of a step.
     *
     * @param step counts from 0, and is the number of steps if the scenario ends while an output is due
     */
    public record Failure(int step, String message) {
        public Failure {
            message = Printable.visible(message);
        }
    }

    Playback(Run run, Map<Edge, Integer> indexes, Scenario scenario) {
        this.run = run;
        frames = new Frames(run, indexes);
        play(scenario.steps());
    }

    public static Playback of(TimedAutomaton automaton, Scenario scenario) {
        return new Player(automaton).play(scenario);
    }

    /** The start, and then one frame after each step that succeeded. */
    public List<Frame> frames() {
        return frames;
    }

    public Optional<Failure> failure() {
        return failure;
    }

    private void play(List<Scenario.Step> steps) {
        frames.capture();
        try {
            follow(steps);
        } catch (SilentLoopException e) {
            failure = Optional.of(new Failure(frames.size() - 1, String.valueOf(e.getMessage())));
        }
    }

    private void follow(List<Scenario.Step> steps) {
        for (Scenario.Step step : steps) {
            failure = objection(step).map(message -> new Failure(frames.size() - 1, message));
            if (failure.isPresent()) {
                return;
            }
            run.follow(step);
            frames.capture();
        }
        run.pass(Time.ZERO);
        failure = dueNow().map(due -> new Failure(steps.size(), gives(due) + " here, but the scenario ends."));
    }

    private Optional<String> objection(Scenario.Step step) {
        if (step instanceof Scenario.Input input) {
            return dueNow().map(due -> gives(due) + " here, before it takes " + input.name() + "?.");
        }
        if (step instanceof Scenario.Wait wait) {
            return run.dueWithin(wait.time())
                    .filter(due -> due.after().compareTo(wait.time()) < 0)
                    .map(due -> gives(due)
                            + (due.after().isZero()
                                    ? " before this wait."
                                    : " after " + due.after().inParts() + " of this wait."));
        }
        String expected = ((Scenario.Output) step).name();
        run.pass(Time.ZERO);
        Optional<Run.Due> due = dueNow();
        if (due.isPresent()) {
            return due.filter(it -> !it.output().equals(expected))
                    .map(it -> gives(it) + " here, not " + expected + "!.");
        }
        return Optional.of("The automaton gives no output here. In location " + run.location() + ", it "
                + run.due()
                        .map(it -> "gives " + it.output() + "! after another "
                                + it.after().inParts())
                        .orElse("waits for an input")
                + ".");
    }

    private Optional<Run.Due> dueNow() {
        return run.dueWithin(Time.ZERO);
    }

    private static String gives(Run.Due due) {
        return "The automaton gives " + due.output() + "!";
    }
}
