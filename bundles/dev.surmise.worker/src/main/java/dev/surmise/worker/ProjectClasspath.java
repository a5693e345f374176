package dev.surmise.worker;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** The class path of the Maven or Gradle project around a folder. */
public final class ProjectClasspath {
    private ProjectClasspath() {}

    /** Compiles the project if it has changed, and returns its test class path. */
    @SuppressWarnings("DoNotCallSuggester")
    public static List<Path> of(Path folder, Consumer<String> progress, Cancellation cancellation)
            throws BadInputException {
        throw new BadInputException("no-project", "Projects cannot be compiled yet. Give the class path.");
    }
}
