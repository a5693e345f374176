package dev.surmise.timed.learning;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Printable;
import dev.surmise.timed.analysis.Analysis;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.genome.Alphabet;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.logs.TimedLog;
import dev.surmise.worker.SystemUnderTest;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Learns a timed automaton from a running system or from its log, by genetic programming. */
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
        task.requireFit(system, settings);
        requireThatTimePasses(task);
        return new ActiveLoop(task.limitedTo(system.inputs()), system, grid, settings, listener, cancellation).run();
    }

    /**
     * Finds a small automaton that explains the task's log. Nothing is tested.
     *
     * @throws BadInputException if the log does not fit the first hypothesis, or contradicts itself
     */
    public static Outcome learnFromLog(Task task, Settings settings, Listener listener, Cancellation cancellation)
            throws BadInputException {
        TimedLog log = task.log();
        boolean physical =
                task.start().flatMap(TimedAutomaton::physical).or(log::physical).orElse(false);
        log.requireFit(physical, "spec");
        log.requireConsistent();
        Grid grid = Grid.forRuns(log.scenarios(), physical);
        task.requireFit(grid, List.of());
        requireThatTimePasses(task);
        List<String> inputs = Stream.concat(
                        task.start().stream().flatMap(it -> it.inputs().stream()), log.inputs().stream())
                .distinct()
                .toList();
        if (inputs.isEmpty()) {
            throw new BadInputException("no-inputs", "The log has no inputs. Mark each with a '?', as in 'press?'.");
        }
        return new PassiveRun(task, new Alphabet(inputs), grid, settings, listener, cancellation).run();
    }

    private static void requireThatTimePasses(Task task) throws BadInputException {
        Optional<String> location = task.start().flatMap(Analysis::whereTimeStops);
        if (location.isPresent()) {
            throw new BadInputException(
                    "silent-loop",
                    "In location " + Printable.visible(location.get())
                            + ", silent time-outs go round for ever while no time passes.");
        }
    }
}
