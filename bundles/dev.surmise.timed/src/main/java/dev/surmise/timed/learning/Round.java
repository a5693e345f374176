package dev.surmise.timed.learning;

import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.List;
import java.util.Optional;

/**
 * One hypothesis, and what testing it showed.
 *
 * @param counterexample the system's run that refuted it; empty in the last round
 * @param fittest the population, the hypothesis first; their fitness counts the counterexample too
 */
public record Round(
        int number,
        TimedAutomaton hypothesis,
        Optional<Scenario> counterexample,
        Effort effort,
        List<Candidate> fittest) {
    public Round {
        fittest = List.copyOf(fittest);
    }
}
