package dev.surmise.cli;

import dev.surmise.timed.learning.Task;
import dev.surmise.timed.saving.Autosave;
import dev.surmise.timed.saving.CodeStamp;
import dev.surmise.timed.saving.RunFile;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that save a run and resume it. */
final class SavingOptions {
    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Keep the run's tests and best automaton in this new file, as it goes.")
    private @Nullable Path save;

    @Option(
            names = "--resume",
            paramLabel = "FILE",
            description = "Go on from a saved run, and keep its file up to date, unless --save names another.")
    private @Nullable Path resume;

    @Option(
            names = "--code-changed",
            description = "With --resume: count only new tests, although the class path or command looks the same.")
    private boolean codeChanged;

    /** The run to resume, and the file to keep up to date. */
    record Plan(Optional<RunFile.Content> earlier, Optional<Path> name, Environment environment) {
        /** Only a run that is saved pays for the stamp. */
        String stamp(SystemSource source, Launch launch) {
            List<String> arguments = launch.jvmArguments();
            String options = arguments.isEmpty() ? "" : "-" + Integer.toHexString(arguments.hashCode());
            return name.isPresent() ? CodeStamp.of(source, launch) + options : "";
        }

        Task applyTo(Task task, String stamp) {
            return earlier.map(content -> task.resuming(content.forCode(stamp))).orElse(task);
        }

        Optional<Autosave> autosave(String stamp) {
            return name.map(file -> new Autosave(environment.folder().resolve(file), stamp));
        }

        void report(Autosave autosave) throws Refusal {
            if (autosave.failure().isPresent()) {
                throw new Refusal(describe(autosave));
            }
            environment.err().println(describe(autosave));
            Path file = name.orElseThrow();
            ReadingBack.ofSize(
                    file, environment.folder().resolve(file).toFile().length(), RunFile.MOST_MEGABYTES, environment);
        }

        String describe(Autosave autosave) {
            Path file = name.orElseThrow();
            return autosave.failure()
                    .map(e -> Refusal.of(file, "write", e).getMessage())
                    .orElse("The run is saved. To go on from it: --resume " + file);
        }
    }

    boolean given() {
        return save != null || resume != null || codeChanged;
    }

    /** Refuses now what could not be read or written later. */
    Plan plan(Environment environment) throws Refusal {
        if (codeChanged && resume == null) {
            throw Refusal.of("--code-changed is about a saved run. Name one with --resume.");
        }
        Optional<RunFile.Content> earlier = resume == null ? Optional.empty() : Optional.of(read(resume, environment));
        Path name = save == null ? resume : save;
        if (name != null) {
            Path file = environment.folder().resolve(name);
            if (!name.equals(resume) && Files.exists(file)) {
                throw Refusal.of(name, "The file exists. Go on from it with --resume, or delete it to start afresh.");
            }
            WritableFile.of(name, environment);
        }
        return new Plan(earlier, Optional.ofNullable(name), environment);
    }

    private RunFile.Content read(Path name, Environment environment) throws Refusal {
        TextFile file = TextFile.read(name, RunFile.MOST_MEGABYTES, environment);
        RunFile.Content content = file.parse(() -> RunFile.read(file.text()));
        return codeChanged ? new RunFile.Content(content.run().forChangedCode(), content.code()) : content;
    }
}
