package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.worker.Launch;
import dev.surmise.worker.ProjectClasspath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for the guarded JVM that runs the user's classes. */
final class JvmOptions {
    @Option(
            names = "--classpath",
            paramLabel = "CP",
            description = "The classes. Default: ask the Maven or Gradle project around the current folder.")
    private @Nullable String classpath;

    @Option(
            names = "--jvm-arg",
            paramLabel = "OPTION",
            description = "An option for the JVM that runs the code, as in --jvm-arg=-Xmx2g.")
    private List<String> arguments = new ArrayList<>();

    boolean hasClasspath() {
        return classpath != null;
    }

    /** Without a class path, this compiles the project around the current folder. */
    Launch launch(Environment environment) throws Refusal {
        if (hasClasspath()) {
            return launchWithoutProject(environment);
        }
        Path folder = environment.folder();
        try {
            List<Path> entries = ProjectClasspath.of(folder, environment.err()::println, environment.cancellation());
            return launch(ProjectClasspath.projectAround(folder).orElse(folder), entries, environment);
        } catch (BadInputException e) {
            throw Refusal.of(String.valueOf(e.getMessage()));
        }
    }

    Launch launchWithoutProject(Environment environment) throws Refusal {
        List<Path> entries = classpath == null ? List.of() : Classpath.parse(classpath, environment);
        return launch(environment.folder(), entries, environment);
    }

    private Launch launch(Path directory, List<Path> entries, Environment environment) {
        Launch launch = Launch.of(directory, entries, environment.cancellation());
        return launch.withJava(launch.java(), arguments);
    }
}
