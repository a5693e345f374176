package dev.surmise.timed.checking;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.timed.analysis.Analysis;
import dev.surmise.timed.analysis.Finding;
import dev.surmise.timed.automata.SilentLoopException;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.observation.Meter;
import dev.surmise.timed.learning.Effort;
import dev.surmise.timed.learning.Settings;
import dev.surmise.timed.learning.Task;
import dev.surmise.worker.SystemUnderTest;
import java.util.function.Consumer;

/** Tests a running system against an automaton and its scenarios. */
public final class Checker {
    private Checker() {}

    /**
     * Plays the scenarios, and then makes the tests that would confirm the automaton to the learner. A failing system
     * and a cancel are outcomes too. The caller closes the system.
     *
     * @param watcher is called after each test
     * @throws BadInputException if the task or the settings do not fit the system
     */
    public static CheckOutcome check(
            Task task, SystemUnderTest system, Settings settings, Consumer<Effort> watcher, Cancellation cancellation)
            throws BadInputException {
        Grid grid = Grid.of(system, settings.horizon());
        task.requireFit(system, settings);
        if (task.start().stream()
                .flatMap(it -> Analysis.of(it).stream())
                .anyMatch(Finding.OutputLoop.class::isInstance)) {
            throw new BadInputException(
                    "output-loop", "No system can follow this automaton: edges fire for ever while no time passes.");
        }
        try {
            return new CheckRun(task, system, grid, settings, new Meter(settings.budget(), cancellation, watcher))
                    .run();
        } catch (SilentLoopException e) {
            throw new BadInputException("silent-loop", String.valueOf(e.getMessage()));
        }
    }
}
