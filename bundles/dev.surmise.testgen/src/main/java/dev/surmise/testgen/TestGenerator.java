package dev.surmise.testgen;

import dev.surmise.core.BadInputException;
import dev.surmise.testgen.internal.child.TestJob;
import dev.surmise.testgen.internal.isolation.Assignment;
import dev.surmise.testgen.internal.isolation.Supervisor;
import dev.surmise.testgen.internal.isolation.Wire;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import java.util.List;
import java.util.function.Consumer;

/** Generates the tests of one class. Its code runs only in a guarded child JVM. */
public final class TestGenerator {
    private TestGenerator() {}

    /**
     * Writing the tests comes on top of the time limit. After a cancel it still gives tests for what has been found.
     *
     * @param launch its folder is the one in which the tests will later run. Nothing is written there.
     * @param progress is told on the calling thread, about ten times a second
     * @throws BadInputException if the class cannot be loaded
     * @throws SystemFailure if no child JVM can be kept running
     */
    public static GeneratedTests generate(TestTask task, Launch launch, Consumer<TestProgress> progress)
            throws BadInputException, SystemFailure {
        Supervisor.Ending ending = Supervisor.run(
                new Assignment(task, TestJob.class, "", List.of()),
                launch,
                status -> progress.accept(status.progress()));
        GeneratedTests made = ending.result()
                .map(word -> Wire.decode(word, GeneratedTests.class))
                .orElseGet(() -> GeneratedTests.none(task.className(), ending.evaluations(), false, ending.obstacle()));
        return new GeneratedTests(
                made.className(),
                made.files(),
                made.coverage(),
                made.findings(),
                made.evaluations(),
                ending.cancelled(),
                made.notes());
    }
}
