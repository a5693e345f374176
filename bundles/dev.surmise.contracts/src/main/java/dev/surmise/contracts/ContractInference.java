package dev.surmise.contracts;

import dev.surmise.contracts.internal.job.Brief;
import dev.surmise.contracts.internal.job.ContractJob;
import dev.surmise.core.BadInputException;
import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.internal.isolation.Assignment;
import dev.surmise.testgen.internal.isolation.Supervisor;
import dev.surmise.testgen.internal.isolation.Wire;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ojalgo.ann.ArtificialNeuralNetwork;

/** Infers the contracts of one class. Its code runs only in a guarded child JVM. */
public final class ContractInference {
    /** A job runs much code for a few seconds, so HotSpot's usual compiling would cost more than it saves. */
    private static final List<String> TUNING = List.of(
            "-XX:NewSize=256m",
            "-XX:Tier4InvocationThreshold=30000",
            "-XX:Tier4MinInvocationThreshold=5000",
            "-XX:Tier4CompileThreshold=80000",
            "-XX:FreqInlineSize=100",
            "-XX:MaxInlineLevel=9");

    private ContractInference() {}

    /**
     * After a cancel or the time limit it still gives the contracts that are finished.
     *
     * @param launch its class path may be empty for a class of the JDK, whose package is then opened
     * @param progress is told on the calling thread
     * @throws BadInputException if the class cannot be loaded or initialised, or lacks a method that the task names
     * @throws SystemFailure if no child JVM can be kept running
     */
    public static Contracts infer(ContractTask task, Launch launch, Consumer<ContractProgress> progress)
            throws BadInputException, SystemFailure {
        TestTask tests = new TestTask(task.className(), Set.of(), task.seed(), task.timeLimit(), Long.MAX_VALUE, true);
        Brief brief = new Brief(
                task.methods(),
                task.trusted(),
                task.train(),
                task.network().orElse(null),
                task.timeLimit().map(limit -> limit.toMillis() / 3).orElse(Long.MAX_VALUE));
        Assignment assignment = new Assignment(
                tests,
                ContractJob.class,
                Wire.encode(brief),
                List.of(ContractJob.class, ArtificialNeuralNetwork.class));
        Set<String> announced = new HashSet<>(Set.of(""));
        Supervisor.Ending ending = Supervisor.run(assignment, opening(task.className(), launch), status -> {
            if (announced.add(status.activity())) {
                progress.accept(Wire.decode(status.activity(), ContractProgress.class));
            }
        });
        if (ending.result().isEmpty() && !ending.cancelled() && announced.size() == 1) {
            throw new BadInputException("class-unusable", task.className() + ": " + ending.obstacle());
        }
        return ending.result()
                .map(word -> Wire.decode(word, Contracts.class))
                .orElseGet(() -> Contracts.none(task.className(), List.of(ending.obstacle())));
    }

    private static Launch opening(String className, Launch launch) {
        String home = className.substring(0, Math.max(0, className.lastIndexOf('.')));
        Stream<String> opens = ModuleLayer.boot().modules().stream()
                .filter(module -> module.getPackages().contains(home))
                .map(module -> "--add-opens=" + module.getName() + "/" + home + "=ALL-UNNAMED");
        return launch.withJava(
                launch.java(),
                Stream.of(TUNING.stream(), opens, launch.jvmArguments().stream())
                        .flatMap(it -> it)
                        .toList());
    }
}
