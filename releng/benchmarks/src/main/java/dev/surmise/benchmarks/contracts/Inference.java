package dev.surmise.benchmarks.contracts;

import dev.surmise.contracts.Breach;
import dev.surmise.contracts.ContractInference;
import dev.surmise.contracts.ContractTask;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.MethodContract;
import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One run of the engine, with the start of its child JVM. */
record Inference(Contracts contracts, double seconds) {
    /** A task has to name a method, or all get postconditions. Each structure has this one, which is soon done. */
    static final List<String> CHEAP_METHOD = List.of("size");

    /** Leaves what the engine said in the folder, as {@code contracts.txt}. */
    static Inference run(ContractTask task, Classpath classpath, Path folder)
            throws BadInputException, IOException, SystemFailure {
        long start = System.nanoTime();
        Contracts contracts = ContractInference.infer(
                task, Launch.of(folder, classpath.entries(), Cancellation.NEVER), progress -> {});
        double seconds = (System.nanoTime() - start) / 1e9;
        Files.write(folder.resolve("contracts.txt"), lines(contracts));
        return new Inference(contracts, seconds);
    }

    private static List<String> lines(Contracts contracts) {
        List<String> lines = new ArrayList<>(contracts.notes());
        contracts.networks().forEach(network -> lines.addAll(network.report()));
        contracts.invariants().forEach(clause -> lines.add(clause.jml()));
        for (MethodContract method : contracts.methods()) {
            lines.add(method.signature());
            method.clauses().forEach(clause -> lines.add("  " + clause.jml()));
        }
        for (Breach breach : contracts.breaches()) {
            lines.add(breach.method() + " breaks " + breach.broken());
            breach.statements().forEach(statement -> lines.add("  " + statement));
        }
        return lines;
    }
}
