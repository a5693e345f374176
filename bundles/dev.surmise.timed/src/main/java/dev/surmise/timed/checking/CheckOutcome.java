package dev.surmise.timed.checking;

import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.learning.Effort;
import dev.surmise.timed.learning.Outcome;
import dev.surmise.timed.replay.Difference;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a check has found, and how far it got.
 *
 * @param missingInputs those of the spec that the system lacks
 * @param extraInputs those of the system that the spec lacks
 * @param scenarios for each one that was played, where the system leaves it
 * @param faults the one with the shortest test first
 * @param passed the edges and ignored inputs that a passing test went through
 * @param ending empty if faults made further tests pointless, or if there was no automaton to test
 * @param remarks sentences on what the tests do not show by themselves
 */
public record CheckOutcome(
        List<String> missingInputs,
        List<String> extraInputs,
        Map<Scenario, Optional<Difference>> scenarios,
        List<Fault> faults,
        Set<Place> passed,
        Optional<Outcome.Ending> ending,
        Effort effort,
        Time horizon,
        List<String> remarks) {
    public CheckOutcome {
        missingInputs = List.copyOf(missingInputs);
        extraInputs = List.copyOf(extraInputs);
        scenarios = Map.copyOf(scenarios);
        faults = List.copyOf(faults);
        remarks = List.copyOf(remarks);
        passed = Set.copyOf(passed);
    }
}
