package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.SystemSource.Adapter;
import dev.surmise.worker.SystemSource.Command;
import dev.surmise.worker.SystemSource.Connection;
import dev.surmise.worker.SystemSource.Program;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which system to run, and how. Each overrides its part of a spec's {@code system} line. */
final class SystemOptions {
    @Option(names = "--system", paramLabel = "CLASS", description = "A Java class with @Input methods.")
    private @Nullable String className;

    @Option(
            names = "--command",
            paramLabel = "CMD",
            description = "A shell command that speaks the line protocol. It runs in the current folder.")
    private @Nullable String line;

    @Option(
            names = "--connect",
            paramLabel = "HOST:PORT",
            description = "A running program that speaks the line protocol over TCP.")
    private @Nullable String address;

    @Option(
            names = "--unit",
            paramLabel = "UNIT",
            description = "The unit of the program's times: ns, us, ms, s, min, h or d. Default: plain numbers.")
    private @Nullable Unit unit;

    @Option(
            names = "--resolution",
            paramLabel = "TIME",
            description = "The step of the system's clock. Default: 1ms for a class, none for a command.")
    private @Nullable Time resolution;

    @Option(
            names = "--tolerance",
            paramLabel = "TIME",
            description = "The program runs on the real clock, and anything may come this late. "
                    + "The resolution is then 20 times as long by default.")
    private @Nullable Time tolerance;

    @Mixin
    private JvmOptions jvm = new JvmOptions();

    @Option(
            names = "--answer-timeout",
            paramLabel = "SECONDS",
            description = "A system that takes longer for one answer hangs. Default: 10.")
    private Duration answerTimeout = Launch.DEFAULT_ANSWER_TIMEOUT;

    SystemSource source(Optional<SystemSource> specified) throws Refusal {
        long given =
                Stream.of(className, line, address).filter(Objects::nonNull).count();
        if (given > 1) {
            throw Refusal.of("Give either --system, --command or --connect, and only one.");
        }
        Optional<Adapter> adapter = as(Adapter.class, specified);
        boolean java = className != null || (given == 0 && adapter.isPresent());
        SystemSource source = java ? adapter(adapter) : program(as(Program.class, specified));
        requireFit("resolution", source.resolution(), source);
        return source;
    }

    boolean namesSystem() {
        return className != null || line != null || address != null;
    }

    JvmOptions jvm() {
        return jvm;
    }

    Optional<Unit> unit() {
        return Optional.ofNullable(unit);
    }

    /** Where the system runs. */
    Path directory(Path specFolder, Environment environment) {
        return line == null ? specFolder : environment.folder();
    }

    /** May compile the project around the folder. */
    Launch launch(SystemSource source, Path directory, Environment environment) throws BadInputException, Refusal {
        if (jvm.hasArguments() && !(source instanceof Adapter)) {
            throw Refusal.of("--jvm-arg is for a Java class, but this system is a program.");
        }
        Launch launch = source instanceof Adapter
                ? jvm.launch(directory, directory, environment)
                : Launch.of(directory, List.of(), environment.cancellation());
        return launch.withAnswerTimeout(answerTimeout);
    }

    /** Refuses a time with a unit for a system without one, and the reverse. */
    static void requireFit(String what, Optional<Time> time, SystemSource source) throws Refusal {
        boolean physical = !(source instanceof Program program && program.unit() == Unit.NONE);
        if (time.isPresent() && time.get().physical() != physical) {
            String remedy = physical
                    ? " needs a unit, one of " + Unit.symbols() + "."
                    : " has a unit, but the program has none. Name the program's with --unit.";
            throw Refusal.of("The " + what + " " + time.get() + remedy);
        }
    }

    private Adapter adapter(Optional<Adapter> specified) throws Refusal {
        if (unit != null) {
            throw Refusal.of("--unit is for commands. A Java class tells its own times.");
        }
        if (tolerance != null) {
            throw Refusal.of("--tolerance is for programs on the real clock. A Java class runs on virtual time.");
        }
        return new Adapter(
                required(className, specified.map(Adapter::className)),
                Optional.ofNullable(resolution).or(() -> specified.flatMap(Adapter::resolution)));
    }

    /** A command and a connection take each other's unit, resolution and tolerance from the spec. */
    private Program program(Optional<Program> specified) throws Refusal {
        Unit counted =
                Optional.ofNullable(unit).or(() -> specified.map(Program::unit)).orElse(Unit.NONE);
        Optional<Time> step = Optional.ofNullable(resolution).or(() -> specified.flatMap(Program::resolution));
        Optional<Time> jitter = Optional.ofNullable(tolerance).or(() -> specified.flatMap(Program::tolerance));
        Optional<String> target = Optional.ofNullable(address)
                .or(() ->
                        as(Connection.class, specified).map(Connection::address).filter(it -> line == null));
        Program program = target.isPresent()
                ? new Connection(target.get(), counted, step, jitter)
                : new Command(required(line, as(Command.class, specified).map(Command::line)), counted, step, jitter);
        Optional<String> problem = target.flatMap(Connection::problemWith).or(program::toleranceProblem);
        if (problem.isPresent()) {
            throw Refusal.of(problem.get());
        }
        return program;
    }

    private static <T extends SystemSource> Optional<T> as(Class<T> kind, Optional<? extends SystemSource> source) {
        return source.filter(kind::isInstance).map(kind::cast);
    }

    private static String required(@Nullable String option, Optional<String> specified) throws Refusal {
        return Optional.ofNullable(option)
                .or(() -> specified)
                .filter(text -> !text.isBlank())
                .orElseThrow(
                        () -> Refusal.of(
                                "There is no system to run. Give a spec with a system line, --system CLASS, --command CMD or --connect HOST:PORT."));
    }
}
