package dev.surmise.timed.learning;

import static dev.surmise.core.Words.count;
import static dev.surmise.core.Words.number;

import dev.surmise.core.Printable;
import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says how a run ended, and what is known about its result. */
public final class Report {
    private static final int STEPS_SHOWN = 40;

    private Report() {}

    /** The sentences for the user. The printer writes a run as a scenario to paste. */
    public static String of(Outcome outcome, Function<Scenario, String> printer) {
        return Stream.concat(Stream.of(verdict(outcome, printer)), outcome.remarks().stream())
                .collect(Collectors.joining("\n"));
    }

    private static String verdict(Outcome outcome, Function<Scenario, String> printer) {
        Outcome.Ending ending = outcome.ending();
        if (ending instanceof Outcome.Confirmed confirmed) {
            return "Learned " + Printable.visible(outcome.automaton().name()) + ": " + size(outcome.automaton())
                    + ", in "
                    + seconds(outcome.effort().elapsed()) + ".\n"
                    + "It agrees with " + count(outcome.agreeing(), "test")
                    + coverage(confirmed, outcome.horizon());
        }

        if (outcome.source() == Outcome.Source.LOG) {
            return onLog(outcome, printer);
        }
        if (outcome.finished() == 0) {
            return cause(ending, printer);
        }
        return cause(ending, printer) + "\nThe best automaton so far has " + size(outcome.automaton())
                + ". It agrees with " + number(outcome.agreeing()) + " of "
                + count(outcome.finished(), "test") + ", and is not confirmed.";
    }

    private static String onLog(Outcome outcome, Function<Scenario, String> printer) {
        if (outcome.ending() instanceof Outcome.Untested untested) {
            return "Learned " + Printable.visible(outcome.automaton().name()) + " from the log: "
                    + size(outcome.automaton()) + ", in "
                    + seconds(outcome.effort().elapsed()) + ".\n"
                    + "It agrees with the log's " + count(outcome.agreeing(), "run")
                    + ". Nothing was tested, so it may be "
                    + "wrong wherever the log is silent, and a guard's constant is a round value between two logged ones.\n"
                    + (untested.unseen() == 0
                            ? ""
                            : "The log never shows " + count(untested.unseen(), "pair")
                                    + " of a location and an input.\n")
                    + "The longest silence was " + readable(outcome.horizon())
                    + "; a longer time-out would not have shown.";
        }
        String cause = outcome.ending() instanceof Outcome.Unexplained unexplained
                ? unexplained(tail(unexplained.run()), printer)
                        + "\nThe log may lack events, mix versions of the system, or have noisy times that need a "
                        + "tolerance. Or the system counts, or calculates with times."
                : cause(outcome.ending(), printer);
        return cause + "\nThe best automaton so far has " + size(outcome.automaton()) + ". It agrees with "
                + number(outcome.agreeing()) + " of the log's " + count(outcome.finished(), "run")
                + ". Nothing was tested.";
    }

    /** A logged run can be of any length, and the log has all of it. */
    private static Scenario tail(Scenario run) {
        int left = run.steps().size() - STEPS_SHOWN;
        return left <= 0
                ? run
                : new Scenario(
                        "the end of " + run.name(),
                        run.steps().subList(left, run.steps().size()));
    }

    /** One line on a run that is under way. A run that continues another counts on from that one's rounds. */
    public static String progress(Effort effort, int earlierRounds, int locations, int edges) {
        return "Round " + (earlierRounds + Math.max(1, effort.rounds())) + ": " + count(locations, "location") + ", "
                + count(edges, "edge") + ", " + count(effort.tests(), "test") + ", "
                + effort.elapsed().toSeconds() + " s";
    }

    /** What the tests of a confirmed automaton have covered, to follow their number. */
    public static String coverage(Outcome.Confirmed confirmed, Time horizon) {
        return " that cover every edge, ignored input and guard boundary"
                + (confirmed.untested() == 0 ? "" : ", except " + confirmed.untested() + " that no test could get to")
                + ".\nThe longest wait was " + readable(horizon)
                + confirmed
                        .busyHorizon()
                        .map(time -> ", or " + readable(time) + " where outputs keep coming")
                        .orElse("")
                + "; a longer time-out would not have shown.";
    }

    /** One line on a check that is under way. */
    public static String checking(String name, Effort effort) {
        return "Checking " + Printable.visible(name) + ": " + count(effort.tests(), "test") + ", "
                + effort.elapsed().toSeconds() + " s";
    }

    /** Why a run ended before it was confirmed. */
    public static String cause(Outcome.Ending ending, Function<Scenario, String> printer) {
        if (ending instanceof Outcome.OutOfBudget out) {
            return out.resource() == Outcome.Resource.TIME
                    ? "Stopped at the time limit."
                    : "Stopped at the limit on " + out.resource().name().toLowerCase(Locale.ROOT) + ".";
        } else if (ending instanceof Outcome.Counting counting) {
            return "The system seems to count: it still does something new after '"
                    + Printable.visible(counting.action()) + "' has come "
                    + counting.times() + " times.\n"
                    + "An automaton needs a location for each count. Give the system a smaller limit, such as 2 or 3, in its adapter.";
        } else if (ending instanceof Outcome.Unexplained unexplained) {
            return unexplained(unexplained.run(), printer)
                    + "\nThe system may count, calculate with times, or show data in its outputs. Give it smaller limits and fewer kinds of output in its adapter.";
        } else if (ending instanceof Outcome.Failed failed) {
            return failed.message().strip() + runs(failed.runs(), printer);
        }
        return "Stopped early.";
    }

    private static String unexplained(Scenario run, Function<Scenario, String> printer) {
        return "No small automaton explains this run together with the others:\n"
                + printer.apply(run).strip();
    }

    private static String runs(List<Scenario> runs, Function<Scenario, String> printer) {
        if (runs.size() == 2) {
            return " The shortest test that shows it:\n"
                    + printer.apply(new Scenario("one answer", runs.get(0).steps()))
                            .strip() + "\n"
                    + printer.apply(new Scenario("the other answer", runs.get(1).steps()))
                            .strip();
        }
        return runs.stream()
                .filter(run -> !run.steps().isEmpty())
                .map(run -> "\nThe shortest test that shows it:\n"
                        + printer.apply(run).strip())
                .collect(Collectors.joining());
    }

    private static String size(TimedAutomaton automaton) {
        return count(automaton.locations().size(), "location") + ", "
                + count(automaton.edges().size(), "edge") + " and "
                + count(automaton.clocks().size(), "clock");
    }

    private static String readable(Time time) {
        return time.physical()
                ? time.inParts()
                : String.format(Locale.ROOT, "%,." + Math.max(0, time.value().scale()) + "f time units", time.value());
    }

    private static String seconds(Duration elapsed) {
        return String.format(Locale.ROOT, "%.1f s", elapsed.toMillis() / 1000.0);
    }
}
