package dev.surmise.contracts.internal.study;

import dev.surmise.contracts.internal.exploring.Observation;
import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.contracts.internal.exploring.Runner;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.runtime.Faults;
import dev.surmise.testgen.internal.writing.Minimizer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The tests that are written for a method, each cut down to what it is there to show. */
final class Examples {
    private static final int TRIES = 80;

    private final Lab lab;
    private final Routine routine;
    private final long end;
    private final Set<TestCase> tests = new LinkedHashSet<>();

    /** @param work what all the shortening may cost */
    Examples(Lab lab, Routine routine, long work) {
        this.lab = lab;
        this.routine = routine;
        end = lab.runner().work() + work;
    }

    /** @param fault is switched on in the last call, or is {@link Faults#NONE} */
    void add(Observation seen, int fault, Predicate<Observation> isTelling) {
        Predicate<TestCase> tells = test -> {
            boolean[] telling = {false};
            if (test.length() > 0
                    && routine.isCalledBy(test.last())
                    && lab.runner().work() < end
                    && !lab.isStopping()) {
                Runner.Ending ending = lab.runner()
                        .observe(test, routine, test.length() - 1, fault, last -> telling[0] = isTelling.test(last));
                telling[0] &= ending.threw().previousSetBit(test.length() - 2) < 0;
            }
            return telling[0];
        };
        if (fault == Faults.NONE || tests.stream().noneMatch(tells)) {
            tests.add(Minimizer.minimize(lab.runner().withoutFailures(seen.test()), tells, TRIES));
        }
    }

    List<TestCase> all() {
        return List.copyOf(tests);
    }
}
