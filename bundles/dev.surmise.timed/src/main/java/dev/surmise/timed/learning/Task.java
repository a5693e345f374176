package dev.surmise.timed.learning;

import dev.surmise.core.BadInputException;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Grid;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What to learn from.
 *
 * @param name the name of the result
 * @param start the first hypothesis; the result keeps its names, and changes only what is wrong
 * @param scenarios runs whose inputs are tried first
 * @param guess an individual from an earlier run with the same start, which the search begins with but need not keep
 */
public record Task(
        String name, Optional<TimedAutomaton> start, List<Scenario> scenarios, Optional<TimedAutomaton> guess) {
    public Task {
        scenarios = List.copyOf(scenarios);
    }

    public Task(String name, Optional<TimedAutomaton> start, List<Scenario> scenarios) {
        this(name, start, scenarios, Optional.empty());
    }

    public static Task fromNothing(String name) {
        return new Task(name, Optional.empty(), List.of());
    }

    /** Refuses a task that is about another system than the one with these inputs and this time. */
    public void requireFit(List<String> inputs, Grid grid) throws BadInputException {
        if (inputs.isEmpty()) {
            throw new BadInputException("no-inputs", "The system has no inputs.");
        }
        List<TimedAutomaton> automata =
                Stream.concat(start.stream(), guess.stream()).toList();
        Stream<Boolean> waits = scenarios.stream()
                .flatMap(scenario -> scenario.steps().stream())
                .flatMap(step ->
                        step instanceof Scenario.Wait wait && !wait.time().isZero()
                                ? Stream.of(wait.time().physical())
                                : Stream.empty());
        if (Stream.concat(automata.stream().flatMap(it -> it.physical().stream()), waits)
                .anyMatch(physical -> physical != grid.physical())) {
            throw new BadInputException(
                    "system-unit",
                    grid.physical()
                            ? "The spec's times have no unit, but the system's have one."
                            : "The spec's times have units, but the system's have none. Name the system's unit.");
        }
        if (automata.stream().anyMatch(automaton -> automaton.clocks().size() > Genome.MOST_CLOCKS)) {
            throw new BadInputException(
                    "too-many-clocks",
                    "Learning can start from an automaton with at most " + Genome.MOST_CLOCKS + " clocks.");
        }
    }

    /** This task without the edges for inputs that the system no longer has. */
    public Task limitedTo(List<String> inputs) {
        UnaryOperator<TimedAutomaton> limited = it -> new TimedAutomaton(
                it.name(),
                it.inputs().stream().filter(inputs::contains).toList(),
                it.outputs(),
                it.clocks(),
                it.locations(),
                it.initial(),
                it.edges().stream()
                        .filter(edge -> edge.input().map(inputs::contains).orElse(true))
                        .toList());
        return new Task(name, start.map(limited), scenarios, guess.map(limited));
    }
}
