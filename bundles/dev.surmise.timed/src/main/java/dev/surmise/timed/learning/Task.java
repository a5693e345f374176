package dev.surmise.timed.learning;

import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.List;
import java.util.Optional;

/**
 * What to learn from.
 *
 * @param name the name of the result
 * @param start the first hypothesis; the result keeps its names, and changes only what is wrong
 * @param scenarios runs whose inputs are tried first
 */
public record Task(String name, Optional<TimedAutomaton> start, List<Scenario> scenarios) {
    public Task {
        scenarios = List.copyOf(scenarios);
    }

    public static Task fromNothing(String name) {
        return new Task(name, Optional.empty(), List.of());
    }
}
