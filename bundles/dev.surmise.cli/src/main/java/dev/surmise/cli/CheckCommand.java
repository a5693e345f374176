package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.RegexBlock;
import dev.surmise.lang.Specification;
import dev.surmise.lang.checking.BlockReport;
import dev.surmise.lang.checking.Item;
import dev.surmise.lang.checking.LogReport;
import dev.surmise.lang.checking.SpecCheck;
import dev.surmise.lang.checking.Status;
import dev.surmise.timed.learning.Report;
import dev.surmise.timed.learning.Settings;
import dev.surmise.timed.learning.Tuning;
import dev.surmise.timed.logs.Vocabulary;
import dev.surmise.traces.checking.TraceCheck;
import dev.surmise.traces.checking.TraceReport;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.recording.Recording;
import dev.surmise.traces.samples.Sample;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        customSynopsis =
                "surmise check SPEC [--system CLASS | --command CMD | --connect HOST:PORT | --traces FILE | --record CLASS] [OPTION]...",
        description = {
            "Tests a system against its spec, or holds a log or traces against it.",
            "Each difference goes to standard output, with the shortest test that shows it. "
                    + "What was tested goes to standard error.%n"
        },
        footer = {
            "  surmise check examples/src/test/resources/LockoutRules.surmise",
            "  surmise check lamp.json --command 'python3 lamp.py' --unit ms",
            "  surmise check Lamp.surmise --traces monday.csv",
            "  surmise check Orders.surmise --traces examples/orders/orders.csv",
            "  surmise check Mailer.surmise --record examples.Mailer --tests"
        })
final class CheckCommand extends ReportingCommand {

    @Parameters(paramLabel = "SPEC", description = "A .surmise, .json or .xml file. Options override its system lines.")
    private Path specName = Path.of("");

    @Option(
            names = {"--block", "--automaton"},
            paramLabel = "NAME",
            description = "Check only this automaton or regex. Default: all of them.")
    private @Nullable String name;

    @Mixin
    private SystemOptions systemOptions = new SystemOptions();

    @Mixin
    private TestOptions testOptions = new TestOptions();

    @Mixin
    private LogOptions logOptions = new LogOptions();

    @Mixin
    private TraceOptions traceOptions = new TraceOptions();

    @Mixin
    private MachineCheck machineCheck = new MachineCheck();

    @Mixin
    private RecordOptions recordOptions = new RecordOptions();

    CheckCommand(Environment environment) {
        super(environment);
    }

    @Override
    int run() throws Refusal, SystemFailure {
        ModelFile spec = ModelFile.readQuietly(specName, environment);
        // A failed example is a result of the check, which would else be told twice.
        spec.file()
                .warn(
                        spec.content().warnings().stream()
                                .filter(it -> !it.code().equals("failed-example"))
                                .toList(),
                        environment);
        if (recordOptions.given()) {
            return checkCalls(spec);
        }
        if (logOptions.given() && namesSystem()) {
            throw Refusal.of("Check either a system or a log, not both at once.");
        }
        if (logOptions.given() && spec.meansMachine(Optional.ofNullable(name))) {
            return checkTraces(spec.selectMachine(Optional.ofNullable(name)));
        }
        if (traceOptions.given(new ColumnOptions()) || machineCheck.given()) {
            throw Refusal.of("--label-column, --good-label, --start, --regex, --format and --all are for checking"
                    + " a state machine with --traces.");
        }
        SpecCheck check = new SpecCheck(
                spec.content(), Optional.of(spec.file().text()).filter(text -> spec.format() == Format.SURMISE));
        try {
            if (logOptions.given()) {
                return checkLog(check, spec.file(), spec.select(Optional.ofNullable(name)));
            }
            // Refuses options that describe a log.
            logOptions.read(Vocabulary.NONE, environment);
            Specification blocks = check.blocks(Optional.ofNullable(name));
            List<Status> statuses = new ArrayList<>();
            for (AutomatonBlock block : blocks.automata()) {
                statuses.add(show(test(check, block, spec.file().folder())));
            }
            for (RegexBlock block : blocks.regexes()) {
                statuses.add(show(check.examples(block)));
            }
            for (NamedMachine machine : blocks.machines()) {
                statuses.add(show(SpecCheck.skipped(machine)));
            }
            return exitCode(Collections.max(statuses));
        } catch (BadInputException e) {
            throw spec.file().refusal(e);
        }
    }

    private BlockReport test(SpecCheck check, AutomatonBlock written, Path folder) throws Refusal {
        Optional<SystemSource> source = written.system().isPresent() || namesSystem()
                ? Optional.of(systemOptions.source(written.system()))
                : Optional.empty();
        Settings settings = testOptions.settings(Tuning.DEFAULT);
        if (source.isPresent()) {
            SystemOptions.requireFit("horizon", settings.horizon(), source.get());
        }
        try (Progress progress =
                new Progress(environment, (effort, locations, edges) -> Report.checking(written.name(), effort))) {
            return check.<Refusal>test(
                    new AutomatonBlock(written.name(), source, written.automaton(), written.scenarios()),
                    system -> systemOptions.launch(system, systemOptions.directory(folder, environment), environment),
                    settings,
                    effort -> progress.working(effort, 0, 0),
                    environment.cancellation());
        }
    }

    private Status show(BlockReport report) throws Refusal {
        report(() -> Facts.of(report, specName));
        for (Item problem : report.problems()) {
            String text = problem.describe(specName.toString());
            if (problem.status() == Status.FAILED) {
                environment.print(text + "\n");
            } else {
                environment.err().println(text);
            }
        }
        environment.err().println(report.summary());
        return report.status();
    }

    private int show(NamedMachine machine, TraceReport report) throws Refusal {
        report(() -> Facts.of(machine.name(), report));
        return machineCheck.show(machine, report, environment);
    }

    private int checkLog(SpecCheck check, TextFile spec, AutomatonBlock block) throws Refusal {
        LogOptions.LogFile log =
                logOptions.read(block.vocabulary(), environment).orElseThrow();
        // The memory of the check grows with the log, but what it refuses is the spec's fault.
        LogReport report = log.file().parse(() -> {
            try {
                return check.log(block, log.log().runs());
            } catch (BadInputException e) {
                throw spec.refusal(e);
            }
        });
        report(() -> Facts.of(block.name(), report, log.file().name(), specName));
        environment.print(
                log.file().parse(() -> report.describe(log.file().name().toString(), specName.toString())));
        environment.err().println(report.summary());
        return report.breaches().isEmpty() ? ExitCode.DONE : ExitCode.DIFFERENCE;
    }

    private int checkTraces(NamedMachine machine) throws Refusal {
        if (logOptions.describesTimes()) {
            throw Refusal.of(machine.name()
                    + " is a state machine, which has no times or directions. Leave out the options for them.");
        }
        Set<String> events = TraceCheck.events(machine.machine());
        Sample sample = traceOptions.read(logOptions.names(), logOptions.columns(), events, environment);
        return show(machine, TraceCheck.of(machine.machine(), sample));
    }

    private int checkCalls(ModelFile spec) throws Refusal, SystemFailure {
        if (namesSystem()
                || logOptions.given()
                || logOptions.describesTimes()
                || traceOptions.given(logOptions.columns())) {
            throw Refusal.of("--record makes its own traces. Leave out the options for systems and files.");
        }
        NamedMachine machine = spec.selectMachine(Optional.ofNullable(name));
        Recording recording = recordOptions.record(
                systemOptions.jvm(),
                spec.file().folder(),
                testOptions.timeLimit(),
                Optional.of(machine.machine()),
                environment);
        int code = show(machine, recording.check(machine.machine()));
        return code == ExitCode.DONE ? RecordOptions.exitCode(recording) : code;
    }

    private boolean namesSystem() {
        return Stream.of("--system", "--command", "--connect").anyMatch(this::isGiven);
    }

    private static int exitCode(Status worst) {
        return switch (worst) {
            case PASSED, UNTESTED -> ExitCode.DONE;
            case STOPPED -> ExitCode.UNCONFIRMED;
            case FAILED -> ExitCode.DIFFERENCE;
            case SYSTEM_FAILED -> ExitCode.SYSTEM_FAILED;
            case REFUSED -> ExitCode.BAD_INPUT;
        };
    }
}
