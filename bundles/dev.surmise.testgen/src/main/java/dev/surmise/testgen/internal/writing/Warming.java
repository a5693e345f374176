package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.model.Codec;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.subject.Subject;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Some goals lie behind a cache in static state, so a test reaches them only when it runs for the second time. */
final class Warming {
    private Warming() {}

    /** The tests, with the last call made twice in those that would otherwise miss a goal in a fresh JVM. */
    static List<TestCase> repeatWhereNeeded(Subject subject, List<TestCase> tests) {
        ClassLoader loader = subject.reload().loader();
        BitSet reached = new BitSet();
        tests.forEach(test -> reached.or(new Run(subject.goals(), Codec.copy(test, loader), Run.COLD_STEPS).reached()));
        List<TestCase> warmed = new ArrayList<>();
        for (TestCase test : tests) {
            Run warm = new Run(subject.goals(), test, Run.COLD_STEPS);
            BitSet missed = warm.reachedLast();
            missed.andNot(reached);
            TestCase twice = test.insert(test.length(), test.last());
            boolean helps = !missed.isEmpty()
                    && new Run(subject.goals(), twice, Run.COLD_STEPS).outcome().equals("returned");
            if (helps) {
                reached.or(missed);
            }
            warmed.add(helps ? twice : test);
        }
        return warmed;
    }
}
