package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.traces.recording.Recorder;
import dev.surmise.traces.recording.Recording;
import dev.surmise.worker.Launch;
import dev.surmise.worker.ProjectClasspath;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.recording.MethodFilter;
import dev.surmise.worker.recording.Program;
import dev.surmise.worker.recording.RecordingTask;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that record traces from Java, in place of reading them from files. */
final class RecordOptions {
    @Option(
            names = "--record",
            paramLabel = "CLASS",
            description =
                    "Run --main or --tests, and take the calls on each instance of this class or interface as a trace.")
    private @Nullable String className;

    @Option(names = "--main", paramLabel = "CLASS", description = "The main class to run.")
    private @Nullable String main;

    @Option(names = "--arg", paramLabel = "TEXT", description = "An argument for the main class. Repeat it for more.")
    private List<String> arguments = new ArrayList<>();

    @Option(
            names = "--tests",
            paramLabel = "NAME",
            arity = "0..1",
            split = ",",
            description = "The JUnit classes and packages to run. Without a name, all unit tests.")
    private @Nullable List<String> tests;

    @Option(
            names = "--include",
            paramLabel = "METHOD",
            split = ",",
            description = "Record only these methods. A * stands for any text.")
    private List<String> include = new ArrayList<>();

    @Option(names = "--exclude", paramLabel = "METHOD", split = ",", description = "Leave these methods out.")
    private List<String> exclude = new ArrayList<>();

    @Option(names = "--show-output", description = "Copy what the recorded program prints to standard error.")
    private boolean showOutput;

    @Option(
            names = "--save-traces",
            paramLabel = "FILE",
            description = "Also write the recorded traces to this .traces or .txt file.")
    private @Nullable Path saved;

    /** Whether to record. Refuses the other options without {@code --record}. */
    boolean given() throws Refusal {
        boolean others = main != null
                || tests != null
                || saved != null
                || showOutput
                || Stream.of(arguments, include, exclude).anyMatch(list -> !list.isEmpty());
        if (className == null && others) {
            throw Refusal.of("Name the class whose calls are to be recorded, with --record CLASS.");
        }
        return className != null;
    }

    /**
     * Runs the program, prints the report, and saves the traces if asked to.
     *
     * @param near a folder of the project to ask where there is no class path
     * @param protocol names the events, if the calls are to be checked against it
     */
    Recording record(
            JvmOptions jvm,
            Path near,
            Optional<Duration> timeLimit,
            Optional<StateMachine> protocol,
            Environment environment)
            throws Refusal, SystemFailure {
        RecordingTask task = new RecordingTask(
                Objects.requireNonNull(className), program(), new MethodFilter(include, exclude), timeLimit);
        Optional<WritableFile> file = traceFile(environment);
        try {
            Recording recorded = run(task, launch(jvm, near, environment), environment);
            Recording recording = protocol.map(recorded::inTermsOf).orElse(recorded);
            recording.report().forEach(environment.err()::println);
            if (file.isPresent()) {
                save(recording, file.get(), environment);
            }
            return recording;
        } catch (BadInputException e) {
            throw Refusal.of(String.valueOf(e.getMessage()));
        }
    }

    /** The recorded class's name, without its package and outer classes. */
    String simpleName() {
        return Objects.requireNonNull(className).replaceFirst(".*[.$](?=.)", "");
    }

    /** The exit code of a command that has found nothing else wrong. */
    static int exitCode(Recording recording) {
        return switch (recording.ending()) {
            case FINISHED -> ExitCode.DONE;
            case CRASHED -> ExitCode.SYSTEM_FAILED;
            case LIMIT, CANCELLED -> ExitCode.UNCONFIRMED;
        };
    }

    private Program program() throws Refusal {
        if (main != null && tests == null) {
            return new Program.Main(main, arguments);
        }
        if (main != null || tests == null) {
            throw Refusal.of("--record needs code that uses the class. Give either --main CLASS or --tests.");
        }
        if (!arguments.isEmpty()) {
            throw Refusal.of("--arg is for --main. Tests take no arguments.");
        }
        return new Program.Tests(tests.stream().filter(name -> !name.isEmpty()).toList());
    }

    private Launch launch(JvmOptions jvm, Path near, Environment environment) throws BadInputException, Refusal {
        Path project = ProjectClasspath.projectAround(near).orElse(environment.folder());
        // A project's tests expect to run where its build runs them.
        return jvm.launch(!jvm.hasClasspath() && tests != null ? project : environment.folder(), project, environment);
    }

    private Recording run(RecordingTask task, Launch launch, Environment environment)
            throws BadInputException, SystemFailure {
        if (showOutput) {
            Consumer<String> echo = text -> environment.err().append(text).flush();
            return Recorder.record(task, launch.withEcho(echo), environment.err()::println);
        }
        try (StatusLine status = new StatusLine(environment)) {
            Consumer<String> show =
                    step -> status.show(Duration.ZERO, elapsed -> step + ", " + elapsed.toSeconds() + " s");
            return Recorder.record(task, launch, show);
        }
    }

    private Optional<WritableFile> traceFile(Environment environment) throws Refusal {
        if (saved == null) {
            return Optional.empty();
        }
        // A slip must not replace a spec or a source file.
        if (!saved.toString().matches("(?is).*\\.(traces|txt)")) {
            throw Refusal.of(saved, "The name of a file for traces must end in .traces or .txt.");
        }
        return Optional.of(WritableFile.of(saved, environment));
    }

    private static void save(Recording recording, WritableFile file, Environment environment) throws Refusal {
        try {
            file.write(recording.text());
        } catch (Refusal e) {
            environment.print(recording.text());
            throw Destination.rescued(e);
        }
        environment.wrote(file.name());
    }
}
