package dev.surmise.testgen;

import dev.surmise.traces.machines.StateMachine;
import java.time.Duration;
import java.util.List;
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
 * @param grammars the user's own, to draw strings from
 * @param models state machines whose events are methods of the class, to draw sequences of calls from
 */
public record TestTask(
        String className,
        Set<String> methods,
        long seed,
        Optional<Duration> timeLimit,
        long evaluations,
        boolean structuredInputs,
        List<Grammar> grammars,
        List<StateMachine> models) {
    public TestTask {
        methods = Set.copyOf(methods);
        grammars = List.copyOf(grammars);
        models = List.copyOf(models);
    }

    /** A task without grammars and models. */
    public TestTask(
            String className,
            Set<String> methods,
            long seed,
            Optional<Duration> timeLimit,
            long evaluations,
            boolean structuredInputs) {
        this(className, methods, seed, timeLimit, evaluations, structuredInputs, List.of(), List.of());
    }

    public static TestTask of(String className) {
        return new TestTask(className, Set.of(), 1, Optional.of(Duration.ofSeconds(30)), Long.MAX_VALUE, true);
    }
}
