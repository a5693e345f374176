package dev.surmise.timed.learning;

import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.worker.SystemFailure;
import java.util.List;
import java.util.Optional;

/**
 * The best automaton of a run, and what is known about it.
 *
 * @param agreeing how many of the finished tests it agrees with
 * @param horizon the longest wait; silence beyond it was not observed
 * @param remarks sentences on what the tests do not show by themselves
 */
public record Outcome(
        TimedAutomaton automaton,
        Ending ending,
        Effort effort,
        long agreeing,
        long finished,
        Time horizon,
        List<String> remarks,
        Source source) {
    public Outcome {
        remarks = List.copyOf(remarks);
    }

    /** What {@code agreeing} and {@code finished} count. */
    public enum Source {
        TESTS,
        LOG
    }

    /** Whether the run got as far as it could: it is confirmed, or explains its whole log. */
    public boolean succeeded() {
        return ending instanceof Confirmed || ending instanceof Untested;
    }

    /** Why the run ended. */
    public sealed interface Ending {
        /** The system's run that the user should look at, if there is one. */
        default Optional<Scenario> shownBy() {
            if (this instanceof Failed failed) {
                return failed.runs().stream().findFirst();
            } else if (this instanceof Counting counting) {
                return Optional.of(counting.run());
            }
            return this instanceof Unexplained unexplained ? Optional.of(unexplained.run()) : Optional.empty();
        }
    }

    /**
     * It agrees with all tests, and they cover each edge, ignored input and guard boundary that a run can reach.
     *
     * @param untested how many of these no test got to after all, as they lie beyond the horizon or too deep
     * @param busyHorizon how long the system was watched where it keeps sending outputs, if that is below the horizon
     */
    public record Confirmed(int untested, Optional<Time> busyHorizon) implements Ending {}

    /**
     * It explains the whole log, and nothing was tested.
     *
     * @param unseen how many pairs of a location and an input the log never shows
     */
    public record Untested(int unseen) implements Ending {}

    /** The user stopped the run. */
    public record Cancelled() implements Ending {}

    /** The tests, inputs or time ran out first. */
    public record OutOfBudget(Resource resource) implements Ending {}

    /** What a budget limits. */
    public enum Resource {
        TESTS,
        INPUTS,
        TIME
    }

    /** The system seems to count an action, which takes a location for each count. The run shows it. */
    public record Counting(String action, int times, Scenario run) implements Ending {}

    /** The search found no automaton that explains this run together with the others. */
    public record Unexplained(Scenario run) implements Ending {}

    /**
     * The system failed.
     *
     * @param runs the shortest test found that shows it, up to the failure; for a contradiction, both of its answers
     */
    public record Failed(SystemFailure.Kind kind, String message, List<Scenario> runs) implements Ending {
        public Failed {
            runs = List.copyOf(runs);
        }
    }
}
