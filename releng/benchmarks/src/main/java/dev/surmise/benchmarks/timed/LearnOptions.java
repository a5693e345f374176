package dev.surmise.benchmarks.timed;

import dev.surmise.benchmarks.Trial;
import dev.surmise.core.BadInputException;
import dev.surmise.core.Budget;
import dev.surmise.core.Cancellation;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.comparison.Comparison;
import dev.surmise.timed.comparison.Verdict;
import dev.surmise.timed.learning.Learner;
import dev.surmise.timed.learning.Listener;
import dev.surmise.timed.learning.Outcome;
import dev.surmise.timed.learning.Settings;
import dev.surmise.timed.learning.Task;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** Runs the learner on a simulated system, within the limits that the options set. */
final class LearnOptions {
    @Option(names = "--max-tests", paramLabel = "N", description = "A run that uses more resets is not exact.")
    private long tests = Budget.UNLIMITED.tests();

    @Option(names = "--max-inputs", paramLabel = "N", description = "A run that uses more inputs is not exact.")
    private long inputs = Budget.UNLIMITED.inputs();

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "For each run.")
    private long seconds = 600;

    @Option(names = "--threads", paramLabel = "N", description = "For the search.")
    private int threads = Settings.defaults().threads();

    record Learned(TimedAutomaton automaton, long tests, Trial trial) {}

    Learned learn(ModelOptions.Case given, Optional<TimedAutomaton> start) throws BadInputException {
        return learn(given, new Task(given.model().name(), start, List.of()));
    }

    Settings settings(ModelOptions.Case given) {
        Budget budget = new Budget(tests, inputs, Optional.of(Duration.ofSeconds(seconds)));
        return new Settings(given.seed(), budget, Optional.empty(), threads);
    }

    Learned learn(ModelOptions.Case given, Task task) throws BadInputException {
        Settings settings = settings(given);
        SimulatedSystem system = new SimulatedSystem(given.model());
        Trial trial = new Trial();
        Outcome outcome = trial.measure(() -> Learner.learn(task, system, settings, Listener.NONE, Cancellation.NEVER));
        boolean withinBudget = system.tests() <= tests && system.inputsGiven() <= inputs;
        trial.goal("exact", withinBudget && isExact(outcome.automaton(), given.model()))
                .figure("tests", (double) system.tests())
                .figure("inputs", (double) system.inputsGiven());
        return new Learned(outcome.automaton(), system.tests(), trial);
    }

    static boolean isExact(TimedAutomaton learned, TimedAutomaton model) {
        try {
            return Comparison.of(model, learned, Cancellation.NEVER) instanceof Verdict.Same;
        } catch (BadInputException notComparable) {
            return false;
        }
    }
}
