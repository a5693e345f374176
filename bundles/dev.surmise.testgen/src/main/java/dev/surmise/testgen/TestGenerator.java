package dev.surmise.testgen;

import dev.surmise.core.BadInputException;
import dev.surmise.testgen.internal.isolation.Supervisor;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.internal.project.Scratch;
import java.io.IOException;
import java.util.function.Consumer;

/** Generates the tests of one class. Its code runs only in a guarded child JVM. */
public final class TestGenerator {
    private TestGenerator() {}

    /**
     * Ends within 12 seconds of the time limit. After a cancel it still gives tests for what has been found.
     *
     * @param launch its folder is the one in which the tests will later run. Nothing is written there.
     * @param progress is told on the calling thread, about ten times a second
     * @throws BadInputException if the class cannot be loaded
     * @throws SystemFailure if no child JVM can be kept running
     */
    public static GeneratedTests generate(TestTask task, Launch launch, Consumer<TestProgress> progress)
            throws BadInputException, SystemFailure {
        try (Scratch scratch = Scratch.create()) {
            return new Supervisor(task, launch, progress, scratch.folder().toRealPath()).run();
        } catch (IOException e) {
            throw new SystemFailure(
                    SystemFailure.Kind.CANNOT_START, "The JVM for the tests could not be run: " + e + ".");
        }
    }
}
