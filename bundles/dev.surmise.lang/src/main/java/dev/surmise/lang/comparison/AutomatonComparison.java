package dev.surmise.lang.comparison;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.lang.comparison.BlockComparison.Result;
import dev.surmise.lang.comparison.BlockComparison.Side;
import dev.surmise.lang.internal.Names;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.comparison.Answer;
import dev.surmise.timed.comparison.Comparison;
import dev.surmise.timed.comparison.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares two automata, and puts the verdict into words. */
record AutomatonComparison(String firstLabel, TimedAutomaton first, String secondLabel, TimedAutomaton second) {
    BlockComparison run(String name, Cancellation cancellation) throws BadInputException {
        Verdict verdict = Comparison.of(first, second, cancellation);
        if (verdict instanceof Verdict.Different found) {
            return new BlockComparison(
                    name,
                    Result.DIFFERENT,
                    "At the end of this test, " + firstLabel + " " + deed(found.first(), found.shared()) + ", but "
                            + secondLabel + " " + deed(found.second(), found.shared()) + "."
                            + undeclared(found, firstLabel, first) + undeclared(found, secondLabel, second),
                    Optional.empty(),
                    side(firstLabel, first, found.first()),
                    side(secondLabel, second, found.second()));
        }
        Side one = new Side(firstLabel, Optional.of(first), Optional.empty());
        Side other = new Side(secondLabel, Optional.of(second), Optional.empty());
        if (verdict instanceof Verdict.Undecided undecided) {
            String summary = String.format(
                    Locale.ROOT,
                    "Stopped at the limit on zones. They agree on the first %,d inputs and outputs of every run.",
                    undecided.events());
            return new BlockComparison(name, Result.UNDECIDED, summary, Optional.empty(), one, other);
        }
        return new BlockComparison(
                name, Result.SAME, "They behave the same, for all inputs at all times.", Optional.empty(), one, other);
    }

    private static Side side(String label, TimedAutomaton automaton, Answer answer) {
        return new Side(
                label,
                Optional.of(automaton),
                Optional.of(new Scenario("as in " + label, answer.scenario().steps())));
    }

    private static String deed(Answer answer, int shared) {
        List<Scenario.Step> steps = answer.scenario().steps();
        if (shared < steps.size() && steps.get(shared) instanceof Scenario.Output output) {
            return "gives " + Names.spell(output.name()) + "!";
        }
        String nothing =
                shared > 0 && steps.get(shared - 1) instanceof Scenario.Output ? "gives nothing more" : "gives nothing";
        return nothing
                + answer.next()
                        .map(due -> " (its next output is " + Names.spell(due.output()) + "!, "
                                + due.after().inParts() + " later)")
                        .orElse("");
    }

    private static String undeclared(Verdict.Different found, String label, TimedAutomaton automaton) {
        return found.test().stream()
                .flatMap(step -> step instanceof Scenario.Input input ? Stream.of(input.name()) : Stream.empty())
                .distinct()
                .filter(input -> !automaton.inputs().contains(input))
                .map(input -> "\nThe input " + Names.spell(input) + "? is not declared in " + label
                        + ", so it is ignored there.")
                .collect(Collectors.joining());
    }
}
