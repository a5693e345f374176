package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.Launch;
import dev.surmise.worker.ProjectClasspath;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.SystemSource.Adapter;
import dev.surmise.worker.SystemSource.Command;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
            names = "--unit",
            paramLabel = "UNIT",
            description = "The unit of the command's times: ns, us, ms, s, min, h or d. Default: plain numbers.")
    private @Nullable Unit unit;

    @Option(
            names = "--resolution",
            paramLabel = "TIME",
            description = "The step of the system's clock. Default: 1ms for a class, none for a command.")
    private @Nullable Time resolution;

    @Option(
            names = "--classpath",
            paramLabel = "CP",
            description = "The class and its libraries. Default: ask the Maven or Gradle project around the spec.")
    private @Nullable String classpath;

    @Option(
            names = "--answer-timeout",
            paramLabel = "SECONDS",
            description = "A system that takes longer for one answer hangs. Default: 10.")
    private Duration answerTimeout = Launch.DEFAULT_ANSWER_TIMEOUT;

    SystemSource source(Optional<SystemSource> specified) throws Refusal {
        if (className != null && line != null) {
            throw Refusal.of("Give either --system or --command, not both.");
        }
        Optional<Adapter> adapter = specified.filter(Adapter.class::isInstance).map(Adapter.class::cast);
        Optional<Command> command = specified.filter(Command.class::isInstance).map(Command.class::cast);
        boolean java = className != null || (line == null && adapter.isPresent());
        SystemSource source = java ? adapter(adapter) : command(command);
        requireFit("resolution", source.resolution(), source);
        return source;
    }

    /** Where the system runs. */
    Path directory(Path specFolder, Environment environment) {
        return line == null ? specFolder : environment.folder();
    }

    /** May compile the project around the folder. */
    Launch launch(SystemSource source, Path directory, Environment environment) throws BadInputException, Refusal {
        List<Path> entries = List.of();
        if (source instanceof Adapter) {
            entries = classpath == null
                    ? ProjectClasspath.of(directory, environment.err()::println, environment.cancellation())
                    : Classpath.parse(classpath, environment);
        }
        return Launch.of(directory, entries, environment.cancellation()).withAnswerTimeout(answerTimeout);
    }

    /** Refuses a time with a unit for a system without one, and the reverse. */
    static void requireFit(String what, Optional<Time> time, SystemSource source) throws Refusal {
        boolean physical = !(source instanceof Command command && command.unit() == Unit.NONE);
        if (time.isPresent() && time.get().physical() != physical) {
            String remedy = physical
                    ? " needs a unit, one of " + Unit.symbols() + "."
                    : " has a unit, but the command has none. Name the command's with --unit.";
            throw Refusal.of("The " + what + " " + time.get() + remedy);
        }
    }

    private Adapter adapter(Optional<Adapter> specified) throws Refusal {
        if (unit != null) {
            throw Refusal.of("--unit is for commands. A Java class tells its own times.");
        }
        return new Adapter(
                required(className, specified.map(Adapter::className)),
                Optional.ofNullable(resolution).or(() -> specified.flatMap(Adapter::resolution)));
    }

    private Command command(Optional<Command> specified) throws Refusal {
        return new Command(
                required(line, specified.map(Command::line)),
                Optional.ofNullable(unit).or(() -> specified.map(Command::unit)).orElse(Unit.NONE),
                Optional.ofNullable(resolution).or(() -> specified.flatMap(Command::resolution)));
    }

    private static String required(@Nullable String option, Optional<String> specified) throws Refusal {
        return Optional.ofNullable(option)
                .or(() -> specified)
                .filter(text -> !text.isBlank())
                .orElseThrow(() -> Refusal.of(
                        "There is no system to run. Give a spec with a system line, --system CLASS or --command CMD."));
    }
}
