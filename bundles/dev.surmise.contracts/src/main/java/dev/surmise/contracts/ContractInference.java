package dev.surmise.contracts;

import dev.surmise.core.BadInputException;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import java.util.function.Consumer;

/** Infers the contracts of one class. Its code runs only in a guarded child JVM. */
public final class ContractInference {
    private ContractInference() {}

    /**
     * After a cancel or the time limit it still gives the contracts that are finished.
     *
     * @param launch its class path may be empty for a class of the JDK, whose package is then opened
     * @param progress is told on the calling thread
     * @throws BadInputException if the class cannot be loaded, or lacks a method that the task names
     * @throws SystemFailure if no child JVM can be kept running
     */
    @SuppressWarnings("DoNotCallSuggester")
    public static Contracts infer(ContractTask task, Launch launch, Consumer<ContractProgress> progress)
            throws BadInputException, SystemFailure {
        throw new UnsupportedOperationException();
    }
}
