package dev.surmise.testgen.report;

import dev.surmise.core.Words;
import dev.surmise.testgen.Coverage;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/** How many branches or lines are covered. */
public record Tally(int covered, int total) {
    static final Tally NONE = new Tally(0, 0);

    public static Tally ofBranches(Coverage coverage) {
        return new Tally(coverage.coveredBranches(), coverage.branches());
    }

    public static Tally ofLines(Coverage coverage) {
        SortedMap<Integer, Coverage.Line> lines = byNumber(coverage);
        return new Tally(
                (int) lines.values().stream().filter(line -> line.hits() > 0).count(), lines.size());
    }

    /** One for each line of source. Where methods share one, as with a lambda, the busiest gives the hits. */
    public static SortedMap<Integer, Coverage.Line> byNumber(Coverage coverage) {
        SortedMap<Integer, Coverage.Line> lines = new TreeMap<>();
        for (Coverage.Line line : coverage.lines()) {
            lines.merge(
                    line.number(),
                    line,
                    (one, other) -> new Coverage.Line(
                            one.owner(),
                            one.method(),
                            one.number(),
                            Math.max(one.hits(), other.hits()),
                            one.coveredBranches() + other.coveredBranches(),
                            one.branches() + other.branches()));
        }
        lines.remove(0);
        return lines;
    }

    Tally plus(Tally other) {
        return new Tally(covered + other.covered, total + other.total);
    }

    /** Such as "7 of 8 branches (87.5%)". The share is rounded down, so 100% means all. */
    public String describe(String one, String several) {
        if (total == 0) {
            return "no " + several;
        }
        long permille = 1000L * covered / total;
        return String.format(Locale.ROOT, "%,d of ", covered)
                + Words.count(total, one, several)
                + " (" + permille / 10 + (permille % 10 == 0 ? "" : "." + permille % 10) + "%)";
    }
}
