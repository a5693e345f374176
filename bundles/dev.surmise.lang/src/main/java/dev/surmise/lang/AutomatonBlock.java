package dev.surmise.lang;

import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.worker.SystemSource;
import java.util.List;
import java.util.Optional;

/**
 * One {@code automaton} block of a specification.
 *
 * @param automaton empty if the block has no locations
 */
public record AutomatonBlock(
        String name, Optional<SystemSource> system, Optional<TimedAutomaton> automaton, List<Scenario> scenarios) {
    public AutomatonBlock {
        scenarios = List.copyOf(scenarios);
    }
}
