package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.learning.Learner;
import dev.surmise.timed.learning.Outcome;
import dev.surmise.timed.learning.Report;
import dev.surmise.timed.learning.Task;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.SystemUnderTest;
import dev.surmise.worker.Systems;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "learn",
        customSynopsis = "surmise learn [SPEC] [--system CLASS | --command CMD | --connect HOST:PORT] [OPTION]...",
        description = {
            "Learns a timed automaton by testing a running system.",
            "The automaton goes to standard output, and the report to standard error. "
                    + "Ctrl+C stops the run and keeps the best automaton so far.%n"
        },
        footer = {
            "  surmise learn examples/breaker/Breaker.surmise",
            "  surmise learn Breaker.surmise --write",
            "  surmise learn --system com.acme.BreakerAdapter --out Breaker.surmise",
            "  surmise learn --command 'python3 lamp.py' --unit ms --out lamp.json"
        })
final class LearnCommand implements Callable<Integer> {
    private final Environment environment;

    @Parameters(
            paramLabel = "SPEC",
            arity = "0..1",
            description = "A .surmise or .json file. Its locations, if it has any, are the first hypothesis. "
                    + "Options override its system line.")
    private @Nullable Path specName;

    @Option(
            names = "--automaton",
            paramLabel = "NAME",
            description = "Which automaton of the spec to learn. Without a spec, the name of the result.")
    private @Nullable String name;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Replace this .surmise, .json or .xml file with the result.")
    private @Nullable Path out;

    @Option(names = "--write", description = "Update the spec in place, if the result is confirmed.")
    private boolean write;

    @Mixin
    private SystemOptions systemOptions = new SystemOptions();

    @Mixin
    private SearchOptions searchOptions = new SearchOptions();

    LearnCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws Refusal {
        if (specName != null
                && specName.toString().matches(".*\\.java|([a-z]\\w*\\.)+[A-Z][a-z][\\w$]*(?<!\\.Json|\\.Surmise)")) {
            throw Refusal.of(specName
                    + " is no spec. To learn from a class, name it with its package: --system com.acme.Adapter");
        }
        Optional<ModelFile> spec =
                specName == null ? Optional.empty() : Optional.of(ModelFile.read(specName, environment));
        AutomatonBlock block = block(spec);
        SystemSource source = block.system().orElseThrow();
        SystemOptions.requireFit("horizon", searchOptions.settings().horizon(), source);
        Destination destination = Destination.of(environment, spec, Optional.ofNullable(out), write);
        Path directory =
                systemOptions.directory(spec.map(it -> it.file().folder()).orElse(environment.folder()), environment);
        try {
            return learn(block, systemOptions.launch(source, directory, environment), destination);
        } catch (BadInputException e) {
            throw Refusal.of(String.valueOf(e.getMessage()));
        } catch (SystemFailure e) {
            environment.err().println("surmise: error: " + e.getMessage());
            return ExitCode.SYSTEM_FAILED;
        } catch (CancellationException e) {
            environment.err().println("Stopped before anything was learned.");
            return ExitCode.UNCONFIRMED;
        }
    }

    /** What to learn, with the system that spec and options name together. */
    private AutomatonBlock block(Optional<ModelFile> spec) throws Refusal {
        if (spec.isEmpty()) {
            SystemSource source = systemOptions.source(Optional.empty());
            return new AutomatonBlock(
                    name == null ? nameFor(source) : name, Optional.of(source), Optional.empty(), List.of());
        }
        AutomatonBlock block = spec.get().select(Optional.ofNullable(name));
        return new AutomatonBlock(
                block.name(), Optional.of(systemOptions.source(block.system())), block.automaton(), block.scenarios());
    }

    private int learn(AutomatonBlock block, Launch launch, Destination destination)
            throws BadInputException, SystemFailure, Refusal {
        Task task = new Task(block.name(), block.automaton(), block.scenarios());
        try (SystemUnderTest system = Systems.start(block.system().orElseThrow(), launch)) {
            Outcome outcome;
            try (Progress progress = new Progress(environment)) {
                outcome = Learner.learn(task, system, searchOptions.settings(), progress, environment.cancellation());
            }
            // Before the system is closed, which can take a while.
            try {
                destination.deliver(
                        new AutomatonBlock(
                                block.name(), block.system(), Optional.of(outcome.automaton()), block.scenarios()),
                        outcome.ending() instanceof Outcome.Confirmed);
            } finally {
                environment
                        .err()
                        .println(Report.of(outcome, Specifications::print).stripTrailing());
            }
            return exitCode(outcome.ending());
        }
    }

    private static int exitCode(Outcome.Ending ending) {
        if (ending instanceof Outcome.Confirmed) {
            return ExitCode.DONE;
        }
        return ending instanceof Outcome.Failed ? ExitCode.SYSTEM_FAILED : ExitCode.UNCONFIRMED;
    }

    private static String nameFor(SystemSource source) {
        return source instanceof SystemSource.Adapter adapter
                ? adapter.className().replaceFirst(".*[.$](?=.)", "").replaceFirst("(?<=.)Adapter$", "")
                : "Model";
    }
}
