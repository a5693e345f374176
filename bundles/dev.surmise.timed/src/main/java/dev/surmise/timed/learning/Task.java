package dev.surmise.timed.learning;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.logs.TimedLog;
import dev.surmise.worker.SystemUnderTest;
import java.util.Collections;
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
 * @param log runs to explain; where there is a system, they only suggest tests
 * @param saved an earlier run to go on from
 */
public record Task(
        String name,
        Optional<TimedAutomaton> start,
        List<Scenario> scenarios,
        Optional<TimedAutomaton> guess,
        TimedLog log,
        Optional<SavedRun> saved) {
    public Task {
        scenarios = List.copyOf(scenarios);
    }

    public Task(String name, Optional<TimedAutomaton> start, List<Scenario> scenarios) {
        this(name, start, scenarios, Optional.empty(), TimedLog.EMPTY, Optional.empty());
    }

    public static Task fromNothing(String name) {
        return new Task(name, Optional.empty(), List.of());
    }

    public Task withLog(TimedLog runs) {
        return new Task(name, start, scenarios, guess, runs, saved);
    }

    /** The saved automaton becomes the guess, unless the spec has been given another initial location since. */
    public Task resuming(SavedRun run) {
        boolean related = start.map(it -> it.initial().equals(run.best().initial())
                        && it.clocks().size() + run.best().clocks().size() <= Genome.MOST_CLOCKS)
                .orElse(true);
        return new Task(name, start, scenarios, Optional.of(run.best()).filter(it -> related), log, Optional.of(run));
    }

    /** Refuses a task that is about another system than this one. */
    public void requireFit(SystemUnderTest system, Settings settings) throws BadInputException {
        List<String> inputs = system.inputs();
        Grid grid = Grid.of(system, settings.horizon());
        if (inputs.isEmpty()) {
            throw new BadInputException("no-inputs", "The system has no inputs.");
        }
        log.requireFit(grid.physical(), "system");
        requireRelated("log", log.inputs(), inputs);
        if (saved.isPresent()) {
            requireRelated("saved run", saved.get().best().inputs(), inputs);
            if (physical(saved.get().all()).anyMatch(physical -> physical != grid.physical())) {
                throw new BadInputException(
                        "run-unit", "Either the saved run's times or the system's have a unit, but not both.");
            }
        }
        requireFit(grid, scenarios);
    }

    private static void requireRelated(String what, List<String> own, List<String> inputs) throws BadInputException {
        if (!own.isEmpty() && Collections.disjoint(own, inputs)) {
            throw new BadInputException(
                    "other-system",
                    "The " + what + " is of another system. It has the input '" + Printable.visible(own.get(0))
                            + "', and none that this system has, such as '" + Printable.visible(inputs.get(0)) + "'.");
        }
    }

    private static Stream<Boolean> physical(List<Scenario> runs) {
        return runs.stream()
                .flatMap(scenario -> scenario.steps().stream())
                .flatMap(step ->
                        step instanceof Scenario.Wait wait && !wait.time().isZero()
                                ? Stream.of(wait.time().physical())
                                : Stream.empty());
    }

    /** Refuses a spec that cannot be learned on this grid. */
    void requireFit(Grid grid, List<Scenario> runs) throws BadInputException {
        List<TimedAutomaton> automata =
                Stream.concat(start.stream(), guess.stream()).toList();
        if (Stream.concat(automata.stream().flatMap(it -> it.physical().stream()), physical(runs))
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
        return new Task(
                name,
                start.map(limited),
                scenarios,
                guess.map(limited),
                log,
                saved.map(run -> run.with(limited.apply(run.best()))));
    }
}
