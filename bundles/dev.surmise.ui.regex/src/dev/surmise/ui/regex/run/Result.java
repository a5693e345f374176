package dev.surmise.ui.regex.run;

import dev.surmise.regex.Expectation;
import dev.surmise.regex.Regex;
import dev.surmise.regex.RepairOutcome;
import dev.surmise.regex.RepairTask;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A repair's outcome, with its report, and what a test of the new regex can check.
 *
 * @param accepted the examples that it rightly accepts, and short strings that the old regex misjudged
 * @param met the expectations that it meets
 */
public record Result(
        RepairOutcome outcome, String report, List<String> accepted, List<String> rejected, List<Expectation> met) {
    private static final int MOST_STRINGS = 10;

    static Result of(RepairTask task, RepairOutcome outcome) {
        List<Expectation> met = task.expectations().stream()
                .filter(expectation -> outcome.result().shortfall(expectation).isEmpty())
                .toList();
        return new Result(outcome, outcome.report(), right(task, outcome, true), right(task, outcome, false), met);
    }

    public Regex regex() {
        return outcome.result();
    }

    public boolean hasChecks() {
        return !accepted.isEmpty() || !rejected.isEmpty() || !met.isEmpty();
    }

    private static List<String> right(RepairTask task, RepairOutcome outcome, boolean verdict) {
        Regex original = outcome.original().orElseThrow();
        Stream<String> corrected = right(outcome.answers(), outcome.result(), verdict)
                .filter(text -> original.accepts(text) != verdict)
                .sorted(Comparator.comparingInt(String::length))
                .limit(MOST_STRINGS);
        return Stream.concat(right(task.examples(), outcome.result(), verdict), corrected)
                .distinct()
                .toList();
    }

    private static Stream<String> right(Map<String, Boolean> answers, Regex regex, boolean verdict) {
        return answers.keySet().stream().filter(text -> answers.get(text) == verdict && regex.accepts(text) == verdict);
    }
}
