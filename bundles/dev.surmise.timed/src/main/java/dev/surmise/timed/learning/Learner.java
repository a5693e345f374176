package dev.surmise.timed.learning;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.worker.SystemUnderTest;
import java.util.stream.Stream;

/** Learns a timed automaton from a running system, by active genetic programming. */
public final class Learner {
    private Learner() {}

    /**
     * Runs until the hypothesis has passed all tests, or the run cannot go on. A failing system and a cancel are
     * outcomes too, with the best automaton so far. The caller closes the system.
     *
     * @throws BadInputException if the task or the settings do not fit the system
     */
    public static Outcome learn(
            Task task, SystemUnderTest system, Settings settings, Listener listener, Cancellation cancellation)
            throws BadInputException {
        Grid grid = Grid.of(system.unit(), system.resolution(), settings.horizon());
        requireFit(task, system, grid);
        return new ActiveLoop(task, system, grid, settings, listener, cancellation).run();
    }

    private static void requireFit(Task task, SystemUnderTest system, Grid grid) throws BadInputException {
        if (system.inputs().isEmpty()) {
            throw new BadInputException("no-inputs", "The system has no inputs.");
        }
        Stream<Boolean> waits = task.scenarios().stream()
                .flatMap(scenario -> scenario.steps().stream())
                .flatMap(step ->
                        step instanceof Scenario.Wait wait && !wait.time().isZero()
                                ? Stream.of(wait.time().physical())
                                : Stream.empty());
        if (Stream.concat(task.start().flatMap(TimedAutomaton::physical).stream(), waits)
                .anyMatch(physical -> physical != grid.physical())) {
            throw new BadInputException(
                    "system-unit",
                    grid.physical()
                            ? "The spec's times have no unit, but the system's have one."
                            : "The spec's times have units, but the system's have none. Name the system's unit.");
        }
        if (task.start().isEmpty()) {
            return;
        }
        TimedAutomaton start = task.start().get();
        for (Edge edge : start.edges()) {
            if (edge.input().filter(input -> !system.inputs().contains(input)).isPresent()) {
                throw new BadInputException(
                        "unknown-input",
                        "Location " + edge.from() + " has an edge for the input '"
                                + edge.input().get() + "', which the system does not have. Its inputs are: "
                                + String.join(", ", system.inputs()) + ".");
            }
        }

        if (start.clocks().size() > Genome.MOST_CLOCKS) {
            throw new BadInputException(
                    "too-many-clocks",
                    "Learning can start from an automaton with at most " + Genome.MOST_CLOCKS + " clocks.");
        }
    }
}
