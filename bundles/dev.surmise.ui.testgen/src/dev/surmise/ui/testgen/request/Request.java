package dev.surmise.ui.testgen.request;

import dev.surmise.testgen.Target;
import dev.surmise.testgen.TestTask;
import java.time.Duration;
import java.util.Optional;

/**
 * What the dialog was told.
 *
 * @param timeLimit for each class
 * @param evaluations the most tests to try for each class
 */
public record Request(
        Scope scope, TestFolder folder, Optional<Duration> timeLimit, long evaluations, long seed, Inputs inputs) {
    public TestTask task(Target target) {
        return new TestTask(
                target.className(),
                target.methods(),
                seed,
                timeLimit,
                evaluations,
                true,
                inputs.grammars(),
                inputs.models());
    }
}
