package dev.surmise.ui.learning.view;

import dev.surmise.lang.Specifications;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.learning.Outcome;
import dev.surmise.timed.learning.Round;
import dev.surmise.ui.learning.run.Subject;
import java.util.List;
import java.util.Optional;

/**
 * A row of the rounds table: a round, or the result after the last.
 *
 * @param round for the result, the last round, if there was one
 * @param before what its changes are marked against
 */
record Stage(
        int index,
        String title,
        TimedAutomaton automaton,
        Optional<TimedAutomaton> before,
        long tests,
        Optional<Scenario> run,
        String summary,
        Optional<Round> round,
        boolean confirmed) {
    /** The end of a counterexample is what matters, and the diagram has all of it. */
    private static final int STEPS_SHOWN = 6;

    private static final int CHARACTERS_SHOWN = 45;

    static Stage ofRound(List<Round> rounds, int index) {
        Round round = rounds.get(index);
        return new Stage(
                index,
                String.valueOf(index + 1),
                round.hypothesis(),
                index == 0
                        ? Optional.empty()
                        : Optional.of(rounds.get(index - 1).hypothesis()),
                round.effort().tests(),
                round.counterexample(),
                round.counterexample()
                        .map(Stage::brief)
                        .orElse(
                                round.effort().tests() == 0
                                        ? "none: it explains the log"
                                        : "none: it passed all tests"),
                Optional.of(round),
                false);
    }

    static Stage ofResult(List<Round> rounds, Outcome outcome, Subject subject) {
        boolean confirmed = outcome.succeeded();
        String verdict =
                outcome.source() == Outcome.Source.LOG ? "not tested" : confirmed ? "confirmed" : "not confirmed";
        Optional<Scenario> run = outcome.ending().shownBy();
        String comparison = subject.written()
                .map(written -> isSame(written, outcome.automaton())
                        ? (outcome.source() == Outcome.Source.LOG ? "; the spec fits the log" : "; the spec was right")
                        : "; the spec needed changes")
                .orElse("");
        return new Stage(
                rounds.size(),
                "Result",
                outcome.automaton(),
                subject.written(),
                outcome.effort().tests(),
                run,
                run.map(Stage::brief).orElse(verdict + comparison),
                rounds.isEmpty() ? Optional.empty() : Optional.of(rounds.get(rounds.size() - 1)),
                confirmed);
    }

    private static boolean isSame(TimedAutomaton one, TimedAutomaton other) {
        return one.initial().equals(other.initial()) && one.edgesByLocation().equals(other.edgesByLocation());
    }

    private static String brief(Scenario run) {
        List<Scenario.Step> steps = run.steps();
        int first = Math.max(0, steps.size() - STEPS_SHOWN);
        while (first < steps.size() - 2 && from(first, steps).length() > CHARACTERS_SHOWN) {
            first++;
        }
        return from(first, steps);
    }

    private static String from(int first, List<Scenario.Step> steps) {
        String text = Specifications.print(new Scenario("run", steps.subList(first, steps.size())));
        return (first > 0 ? "… " : "")
                + text.substring(text.indexOf('{') + 1, text.lastIndexOf('}'))
                        .strip()
                        .replaceAll("\\s*\\R\\s*", " ");
    }
}
