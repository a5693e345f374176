package dev.surmise.timed.learning;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.worker.SystemUnderTest;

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
        Grid grid = Grid.of(system, settings.horizon());
        task.requireFit(system.inputs(), grid);
        return new ActiveLoop(task.limitedTo(system.inputs()), system, grid, settings, listener, cancellation).run();
    }
}
