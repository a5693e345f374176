package dev.surmise.cli;

import dev.surmise.contracts.ContractInference;
import dev.surmise.contracts.ContractTask;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.report.ContractReport;
import dev.surmise.core.BadInputException;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/** Infers the contracts of one class after another, and delivers each at once. One that fails does not stop the rest. */
final class ContractBatch {
    private final Launch launch;
    private final Optional<TextFile> savedNetwork;
    private final ContractDestination destination;
    private final Environment environment;
    private final List<Contracts> results = new ArrayList<>();
    private final Set<Integer> exitCodes = new HashSet<>();

    ContractBatch(
            Launch launch, Optional<TextFile> savedNetwork, ContractDestination destination, Environment environment) {
        this.launch = launch;
        this.savedNetwork = savedNetwork;
        this.destination = destination;
        this.environment = environment;
    }

    void run(ContractTask task) {
        if (environment.cancellation().requested()) {
            deliver(Contracts.none(task.className(), List.of()));
            return;
        }
        try {
            deliver(infer(task));
        } catch (CancellationException e) {
            deliver(Contracts.none(task.className(), List.of()));
        } catch (BadInputException e) {
            fail(task, refusal(e), e, ExitCode.BAD_INPUT);
        } catch (SystemFailure e) {
            fail(task, Refusal.of(task.className() + ": " + e.getMessage()), e, ExitCode.SYSTEM_FAILED);
        }
    }

    /** One for each task. That of a class which has failed holds only the reason. */
    List<Contracts> results() {
        return List.copyOf(results);
    }

    int exitCode() {
        return Stream.of(ExitCode.BAD_INPUT, ExitCode.SYSTEM_FAILED, ExitCode.DIFFERENCE, ExitCode.UNCONFIRMED)
                .filter(exitCodes::contains)
                .findFirst()
                .orElse(ExitCode.DONE);
    }

    private Contracts infer(ContractTask task) throws BadInputException, SystemFailure {
        String name = task.className().replaceFirst(".*\\.", "");
        long start = System.nanoTime();
        try (StatusLine status = new StatusLine(environment)) {
            return ContractInference.infer(
                    task,
                    launch,
                    progress -> status.show(
                            Duration.ofNanos(System.nanoTime() - start),
                            elapsed -> name + ": " + ContractReport.progress(progress) + ", " + elapsed.toSeconds()
                                    + " s"));
        }
    }

    private void deliver(Contracts contracts) {
        results.add(contracts);
        exitCodes.add(destination.deliver(contracts));
    }

    private Refusal refusal(BadInputException e) {
        return savedNetwork
                .filter(file -> e.problems().get(0).code().contains("network"))
                .map(file -> file.refusal(e))
                .orElseGet(() -> Refusal.of(String.valueOf(e.getMessage())));
    }

    private void fail(ContractTask task, Refusal shown, Exception cause, int exitCode) {
        environment.err().println(shown.getMessage());
        results.add(Contracts.none(task.className(), List.of(String.valueOf(cause.getMessage()))));
        exitCodes.add(exitCode);
    }
}
