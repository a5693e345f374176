package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.worker.Launch;
import dev.surmise.worker.ProjectClasspath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for the JVM that runs the user's classes, in every command that has one. */
final class JvmOptions {
    @Option(
            names = "--classpath",
            paramLabel = "CP",
            description =
                    "The classes and their libraries. Default: ask the Maven or Gradle project around the spec, or the current folder.")
    private @Nullable String classpath;

    @Option(
            names = "--jvm-arg",
            paramLabel = "OPTION",
            description = "An option for the JVM that runs them, as in --jvm-arg=-Xmx2g.")
    private List<String> arguments = new ArrayList<>();

    boolean hasClasspath() {
        return classpath != null;
    }

    boolean hasArguments() {
        return !arguments.isEmpty();
    }

    /** Runs in the root of the project around the current folder, unless there is a class path. */
    Launch inProject(Environment environment) throws Refusal {
        Path folder = environment.folder();
        try {
            return launch(
                    hasClasspath()
                            ? folder
                            : ProjectClasspath.projectAround(folder).orElse(folder),
                    folder,
                    environment);
        } catch (BadInputException e) {
            throw Refusal.of(String.valueOf(e.getMessage()));
        }
    }

    /** Without a class path, this compiles the project around {@code near}. */
    Launch launch(Path directory, Path near, Environment environment) throws BadInputException, Refusal {
        return hasClasspath()
                ? withoutProject(directory, environment)
                : launch(
                        directory,
                        ProjectClasspath.of(near, environment.err()::println, environment.cancellation()),
                        environment);
    }

    Launch withoutProject(Path directory, Environment environment) throws Refusal {
        return launch(directory, classpath == null ? List.of() : Classpath.parse(classpath, environment), environment);
    }

    private Launch launch(Path directory, List<Path> entries, Environment environment) {
        Launch launch = Launch.of(directory, entries, environment.cancellation());
        return launch.withJava(launch.java(), arguments);
    }
}
