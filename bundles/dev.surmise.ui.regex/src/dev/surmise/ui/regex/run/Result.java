package dev.surmise.ui.regex.run;

import dev.surmise.regex.Regex;
import dev.surmise.regex.RepairOutcome;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A repair's outcome, with its report, and short strings that the old regex misjudged and the new one gets right. */
public record Result(RepairOutcome outcome, String report, List<String> accepted, List<String> rejected) {
    private static final int MOST_STRINGS = 10;

    static Result of(RepairOutcome outcome) {
        return new Result(outcome, outcome.report(), corrected(outcome, true), corrected(outcome, false));
    }

    public Regex regex() {
        return outcome.result();
    }

    public boolean hasStrings() {
        return !accepted.isEmpty() || !rejected.isEmpty();
    }

    private static List<String> corrected(RepairOutcome outcome, boolean verdict) {
        Regex original = outcome.original().orElseThrow();
        return outcome.answers().entrySet().stream()
                .filter(answer -> answer.getValue() == verdict)
                .map(Map.Entry::getKey)
                .filter(text ->
                        original.accepts(text) != verdict && outcome.result().accepts(text) == verdict)
                .sorted(Comparator.comparingInt(String::length))
                .limit(MOST_STRINGS)
                .toList();
    }
}
