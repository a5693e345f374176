package dev.surmise.timed.learning;

import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a run has found out, so that a later one can go on from there.
 *
 * @param lessons the tests that have refuted some hypothesis
 * @param observations the other tests
 * @param unverified tests of earlier code, which have not been run on this one
 * @param walks how many random walks have passed since the last counterexample
 * @param horizon the longest wait of those walks
 * @param sameCode false if the code is known to have changed since
 */
public record SavedRun(
        TimedAutomaton best,
        List<Scenario> lessons,
        List<Scenario> observations,
        List<Scenario> unverified,
        int walks,
        Time horizon,
        boolean sameCode) {
    public SavedRun {
        lessons = List.copyOf(lessons);
        observations = List.copyOf(observations);
        unverified = List.copyOf(unverified);
    }

    public SavedRun forChangedCode() {
        return new SavedRun(best, lessons, observations, unverified, walks, horizon, false);
    }

    /** An automaton that has lost inputs shows that the code has changed. */
    SavedRun with(TimedAutomaton limited) {
        return new SavedRun(
                limited, lessons, observations, unverified, walks, horizon, sameCode && limited.equals(best));
    }

    List<Scenario> all() {
        return Stream.of(lessons, observations, unverified)
                .flatMap(List::stream)
                .toList();
    }
}
