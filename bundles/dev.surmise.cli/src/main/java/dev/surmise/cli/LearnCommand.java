package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.learning.Learner;
import dev.surmise.timed.learning.Listener;
import dev.surmise.timed.learning.Outcome;
import dev.surmise.timed.learning.Report;
import dev.surmise.timed.learning.Task;
import dev.surmise.timed.logs.TimedLog;
import dev.surmise.timed.logs.Vocabulary;
import dev.surmise.timed.saving.Autosave;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.SystemUnderTest;
import dev.surmise.worker.Systems;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "learn",
        customSynopsis =
                "surmise learn [SPEC] [--system CLASS | --command CMD | --connect HOST:PORT] [--traces FILE] [OPTION]...",
        description = {
            "Learns a timed automaton by testing a running system, from a timed log, or both.",
            "The automaton goes to standard output, and the report to standard error. "
                    + "Ctrl+C stops the run and keeps the best automaton so far.%n"
        },
        footer = {
            "  surmise learn examples/breaker/Breaker.surmise",
            "  surmise learn Breaker.surmise --write",
            "  surmise learn --system com.acme.BreakerAdapter --out Breaker.surmise",
            "  surmise learn --command 'python3 lamp.py' --unit ms --out lamp.json",
            "  surmise learn --traces lamp.csv --out Lamp.surmise",
            "  surmise learn Breaker.surmise --save breaker.run --time-limit 60",
            "  surmise learn Breaker.surmise --resume breaker.run"
        })
final class LearnCommand extends ReportingCommand {

    @Parameters(
            paramLabel = "SPEC",
            arity = "0..1",
            description = "A .surmise or .json file. Its locations, if it has any, are the first hypothesis. "
                    + "Options override its system line.")
    private @Nullable Path specName;

    @Option(
            names = {"--block", "--automaton", "--name"},
            paramLabel = "NAME",
            description = "Which automaton of the spec to learn. Without a spec, the name of the result.")
    private @Nullable String name;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Replace this .surmise, .json or .xml file with the result.")
    private @Nullable Path out;

    @Option(
            names = "--write",
            description = "Update the spec in place, if the result is confirmed or explains the whole log.")
    private boolean write;

    @Mixin
    private SystemOptions systemOptions = new SystemOptions();

    @Mixin
    private LogOptions logOptions = new LogOptions();

    @Option(names = "--passive", description = "Learn from the log alone, although the spec names a system.")
    private boolean passive;

    @Mixin
    private SavingOptions savingOptions = new SavingOptions();

    @Mixin
    private SearchOptions searchOptions = new SearchOptions();

    LearnCommand(Environment environment) {
        super(environment);
    }

    @Override
    int run() throws Refusal, SystemFailure {
        if (specName != null
                && specName.toString().matches(".*\\.java|([a-z]\\w*\\.)+[A-Z][a-z][\\w$]*(?<!\\.Json|\\.Surmise)")) {
            throw Refusal.of(specName
                    + " is no spec. To learn from a class, name it with its package: --system com.acme.Adapter");
        }
        Optional<ModelFile> spec =
                specName == null ? Optional.empty() : Optional.of(ModelFile.read(specName, environment));
        AutomatonBlock block = spec.isPresent()
                ? spec.get().select(Optional.ofNullable(name))
                : new AutomatonBlock(
                        name == null ? defaultName() : name, Optional.empty(), Optional.empty(), List.of());
        if (passive && (!logOptions.given() || systemOptions.namesSystem())) {
            throw Refusal.of("--passive needs a log with --traces, and no option that names a system.");
        }
        if (passive || (logOptions.given() && block.system().isEmpty() && !systemOptions.namesSystem())) {
            return learnFromLog(
                    block, Destination.of(environment, spec, Optional.ofNullable(out), write, Format.MODELS));
        }
        SystemSource source = systemOptions.source(block.system());
        SystemOptions.requireFit("horizon", searchOptions.settings().horizon(), source);
        Destination destination = Destination.of(environment, spec, Optional.ofNullable(out), write, Format.MODELS);
        SavingOptions.Plan saving = savingOptions.plan(environment);
        Path directory =
                systemOptions.directory(spec.map(it -> it.file().folder()).orElse(environment.folder()), environment);
        try {
            return learn(
                    new AutomatonBlock(
                            spec.isEmpty() && name == null ? nameFor(source) : block.name(),
                            Optional.of(source),
                            block.automaton(),
                            block.scenarios(),
                            block.inputs(),
                            block.outputs()),
                    systemOptions.launch(source, directory, environment),
                    destination,
                    saving);
        } catch (BadInputException e) {
            throw Refusal.of(String.valueOf(e.getMessage()));

        } catch (CancellationException e) {
            environment.err().println(Surmise.STOPPED);
            return ExitCode.UNCONFIRMED;
        }
    }

    private int learnFromLog(AutomatonBlock block, Destination destination) throws Refusal {
        if (savingOptions.given()) {
            throw Refusal.of(
                    "Only a run that tests a system can be saved or resumed. The log already holds all that this one knows.");
        }
        Vocabulary vocabulary = new Vocabulary(
                block.inputs(),
                block.outputs(),
                systemOptions.unit().orElse(block.vocabulary().unit()));
        LogOptions.LogFile log =
                logOptions.readForLearning(vocabulary, environment).orElseThrow();
        Task task = new Task(block.name(), block.automaton(), block.scenarios()).withLog(log.log());
        Outcome outcome;
        try (Progress progress = new Progress(environment)) {
            outcome = Learner.learnFromLog(task, searchOptions.settings(), progress, environment.cancellation());
        } catch (BadInputException e) {
            throw log.file().refusal(e);
        }
        return deliver(outcome, block, destination);
    }

    private int learn(AutomatonBlock block, Launch launch, Destination destination, SavingOptions.Plan saving)
            throws BadInputException, SystemFailure, Refusal {
        SystemSource source = block.system().orElseThrow();
        String stamp = saving.stamp(source, launch);
        Optional<Autosave> autosave = saving.autosave(stamp);
        try (SystemUnderTest system = Systems.start(source, launch)) {
            TimedLog log = logOptions
                    .readForLearning(block.vocabulary().withInputs(system.inputs()), environment)
                    .map(LogOptions.LogFile::log)
                    .orElse(TimedLog.EMPTY);
            Task task =
                    saving.applyTo(new Task(block.name(), block.automaton(), block.scenarios()).withLog(log), stamp);
            Outcome outcome;
            try (Progress progress = new Progress(environment)) {
                Listener listener = autosave.map(it -> it.around(progress)).orElse(progress);
                outcome = Learner.learn(task, system, searchOptions.settings(), listener, environment.cancellation());
            }
            // Before the system is closed, which can take a while.
            int code;
            try {
                code = deliver(outcome, block, destination);
            } catch (Refusal undelivered) {
                throw new Refusal(undelivered.getMessage()
                        + autosave.map(it -> "\n" + saving.describe(it)).orElse(""));
            }
            if (autosave.isPresent()) {
                saving.report(autosave.get());
            }
            return code;
        }
    }

    private int deliver(Outcome outcome, AutomatonBlock block, Destination destination) throws Refusal {
        report(() -> Facts.of(outcome));
        try {
            destination.deliver(
                    new AutomatonBlock(
                            block.name(), block.system(), Optional.of(outcome.automaton()), block.scenarios()),
                    outcome.succeeded());
        } finally {
            environment.err().println(Report.of(outcome, Specifications::print).stripTrailing());
        }
        if (outcome.succeeded()) {
            return ExitCode.DONE;
        }
        return outcome.ending() instanceof Outcome.Failed ? ExitCode.SYSTEM_FAILED : ExitCode.UNCONFIRMED;
    }

    private String defaultName() {
        return out == null ? "Model" : BlockName.of(out, "Model");
    }

    private String nameFor(SystemSource source) {
        return source instanceof SystemSource.Adapter adapter
                ? adapter.className().replaceFirst(".*[.$](?=.)", "").replaceFirst("(?<=.)Adapter$", "")
                : defaultName();
    }
}
