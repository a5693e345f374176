package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.coverage.Goal;
import dev.surmise.testgen.internal.coverage.Goals;
import dev.surmise.testgen.internal.model.TestCase;
import java.util.BitSet;
import java.util.stream.IntStream;

/** What a test is worth keeping for. Each goal counts once for each way in which it can be reached. */
final class Merits {
    private enum Way {
        AT_ALL,
        /** Coverage tools miss a branch whose block an exception leaves. */
        WITHOUT_EXCEPTION,
        /** By the last call, whose effects the assertions then show. */
        IN_VIEW,
        /** A method is what the test calls last, and so gets a test of its own. */
        DIRECTLY
    }

    private Merits() {}

    static int count(Goals goals) {
        return Way.values().length * goals.size();
    }

    static BitSet of(TestCase test, Run run, Goals goals) {
        BitSet merits = new BitSet();
        if (run.isBroken()) {
            return merits;
        }
        boolean returned = run.ending().isEmpty();
        add(merits, Way.AT_ALL, run.reached().stream());
        add(merits, Way.WITHOUT_EXCEPTION, (returned ? run.reached() : run.reachedBefore()).stream());
        if (returned && !run.isByChance()) {
            String name = test.last().operation().name();
            add(merits, Way.IN_VIEW, run.reachedLast().stream());
            add(
                    merits,
                    Way.DIRECTLY,
                    run.reachedLast().stream()
                            .filter(goal -> goals.get(goal).kind() == Goal.Kind.METHOD
                                    && goals.get(goal).method().equals(name)));
        }
        return merits;
    }

    @SuppressWarnings("EnumOrdinal") // The numbers never leave one run.
    private static void add(BitSet merits, Way way, IntStream goals) {
        goals.forEach(goal -> merits.set(goal * Way.values().length + way.ordinal()));
    }
}
