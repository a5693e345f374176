package dev.surmise.testgen;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
/**
 * What to generate tests for, and how.
 *
 * @param className a binary name
 * @param methods the names of the methods to aim at, or none for all
 * @param timeLimit for the search; writing the tests comes on top
 * @param evaluations the most tests to try. With no time limit, the same number and seed give the same tests.
 * @param structuredInputs whether generators of structured inputs are used
 */
public record TestTask(String className, Set<String> methods, long seed, Optional<Duration> timeLimit, long evaluations, boolean structuredInputs) {
    public TestTask {
        methods = Set.copyOf(methods);
    }

    public static TestTask of(String className) {
        return new TestTask(className, Set.of(), 1, Optional.of(Duration.ofSeconds(30)), Long.MAX_VALUE, true);
    }
}
