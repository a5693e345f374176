package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.coverage.Goals;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.runtime.Influences;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Finds what a test owes to the order of a hash table that the code under test has built itself. */
final class OwnHashing {
    private static final List<Integer> SALTS = List.of(5, 11, 17, 23);

    private OwnHashing() {}

    /** The steps whose results change when keys are hashed otherwise. A hash code may well do so. */
    static Set<Integer> affected(Goals goals, TestCase test, Run usual) {
        Set<Integer> affected = new TreeSet<>();
        for (Run other : runs(goals, test)) {
            usual.seen().forEach((step, seen) -> {
                boolean same = Optional.ofNullable(other.seen().get(step))
                        .map(Expectation::key)
                        .equals(Optional.of(seen.key()));
                if (!same
                        && !test.steps()
                                .get(step)
                                .operation()
                                .member()
                                .getName()
                                .equals("hashCode")) {
                    affected.add(step);
                }
            });
        }
        return affected;
    }

    private static List<Run> runs(Goals goals, TestCase test) {
        boolean hasTable = test.steps().stream()
                .map(step -> step.type().raw())
                .anyMatch(type -> !type.getModule().isNamed()
                        && (Map.class.isAssignableFrom(type) || Set.class.isAssignableFrom(type)));
        try {
            return SALTS.stream()
                    .filter(salt -> hasTable)
                    .map(salt -> {
                        Influences.salt(salt);
                        return new Run(goals, test, 2 * Executor.STEPS);
                    })
                    .toList();
        } finally {
            Influences.salt(0);
        }
    }
}
