package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.Coverage;
import dev.surmise.testgen.internal.coverage.Goal;
import dev.surmise.testgen.internal.coverage.Goals;
import dev.surmise.testgen.internal.runtime.Probes;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Adds up the coverage of the tests that run. */
final class Tally {
    private final Goals goals;
    private final long[] hits;

    private record Place(String owner, String method, String descriptor, int line) {}

    Tally(Goals goals) {
        this.goals = goals;
        hits = new long[goals.size()];
    }

    /** Adds the test that has just run. */
    void add() {
        for (int i = 0; i < Probes.touched(); i++) {
            hits[Probes.touched(i)] += Probes.hits(Probes.touched(i));
        }
    }

    Coverage coverage() {
        Map<Place, Coverage.Line> lines = new LinkedHashMap<>();
        for (int i = 0; i < hits.length; i++) {
            Goal goal = goals.get(i);
            int branches = goal.kind() == Goal.Kind.BRANCH ? 1 : 0;
            if (branches > 0 || goal.kind() == Goal.Kind.LINE) {
                lines.merge(
                        new Place(goal.owner(), goal.method(), goal.descriptor(), goal.line()),
                        new Coverage.Line(
                                goal.owner(),
                                goal.method(),
                                goal.line(),
                                branches > 0 ? 0 : hits[i],
                                hits[i] > 0 ? branches : 0,
                                branches),
                        Tally::sum);
            }
        }
        return new Coverage(lines.values().stream()
                .sorted(Comparator.comparingInt(Coverage.Line::number))
                .toList());
    }

    private static Coverage.Line sum(Coverage.Line one, Coverage.Line other) {
        return new Coverage.Line(
                one.owner(),
                one.method(),
                one.number(),
                one.hits() + other.hits(),
                one.coveredBranches() + other.coveredBranches(),
                one.branches() + other.branches());
    }
}
