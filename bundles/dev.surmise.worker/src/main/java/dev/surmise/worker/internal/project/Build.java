package dev.surmise.worker.internal.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.worker.internal.process.ProcessTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;

/** Runs a project's build tool. */
public final class Build {
    private static final Duration TICK = Duration.ofMillis(100);
    private static final int MOST_LINES = 30;
    private static final int NOT_FOUND = 127;

    private Build() {}

    /** Compiles the project, and returns its class path. */
    public static List<Path> run(Project project, Cancellation cancellation) throws IOException, BadInputException {
        try (Scratch scratch = Scratch.create()) {
            execute(project, project.command(scratch.folder()), scratch.folder(), cancellation);
            return project.classpath(scratch.folder()).stream()
                    .filter(Files::exists)
                    .distinct()
                    .toList();
        }
    }

    static void execute(Project project, List<String> command, Path scratch, Cancellation cancellation)
            throws IOException, BadInputException {
        Path log = scratch.resolve("log");
        int code = await(start(project, command, log), cancellation);
        if (code != 0) {
            throw failure(project, code, new String(Files.readAllBytes(log), UTF_8));
        }
    }

    private static ProcessTree start(Project project, List<String> command, Path log) throws BadInputException {
        try {
            ProcessTree tree = ProcessTree.start(new ProcessBuilder(command)
                    .directory(project.root().toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile()));
            tree.process().getOutputStream().close();
            return tree;
        } catch (IOException e) {
            throw missing(project, String.valueOf(e.getMessage()));
        }
    }

    private static int await(ProcessTree tree, Cancellation cancellation) {
        try {
            boolean exited;
            do {
                exited = tree.awaitExit(TICK);
                if (cancellation.requested()
                        || tree.jvmExiting()
                        || Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
            } while (!exited);
            return tree.process().exitValue();
        } finally {
            tree.kill();
        }
    }

    private static BadInputException failure(Project project, int code, String output) {
        if (code == NOT_FOUND) {
            return missing(project, output.strip().replace("setsid: ", ""));
        }
        // Some Mavens print colour codes even in batch mode.
        List<String> lines = output.replaceAll("\\e\\[[\\d;]*m", "").lines().toList();
        String complaints = project.complaints(lines)
                .filter(line -> !line.isBlank())
                .distinct()
                .limit(MOST_LINES)
                .map(line -> "\n  " + line)
                .collect(Collectors.joining());
        String advice = output.contains("package dev.surmise.api does not exist")
                ? "\nAdd dev.surmise:dev.surmise.api to the project's dependencies, as docs/adapters.md shows."
                : "";
        return new BadInputException(
                "build-failed", project.tool() + " could not compile " + project.folder() + ":" + complaints + advice);
    }

    private static BadInputException missing(Project project, String reason) {
        return new BadInputException(
                "build-tool-missing",
                "%s is needed to compile %s, but cannot be run (%s). Install it, or give the class path."
                        .formatted(project.tool(), project.folder(), reason));
    }
}
