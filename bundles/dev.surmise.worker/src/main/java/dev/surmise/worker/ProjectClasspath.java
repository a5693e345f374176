package dev.surmise.worker;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.worker.internal.project.Build;
import dev.surmise.worker.internal.project.ClasspathCache;
import dev.surmise.worker.internal.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The class path of the Maven or Gradle project around a folder. */
public final class ProjectClasspath {
    private ProjectClasspath() {}

    /** The folder of the project or module around a folder, where its build tool runs the tests. */
    public static Optional<Path> projectAround(Path folder) {
        return Project.around(folder.toAbsolutePath().normalize()).map(Project::folder);
    }

    /**
     * Compiles the project if it has changed, and returns its test class path.
     *
     * @param progress is told when the build tool has to run
     * @throws java.util.concurrent.CancellationException if the job is cancelled meanwhile
     */
    public static List<Path> of(Path folder, Consumer<String> progress, Cancellation cancellation)
            throws BadInputException {
        Path start = folder.toAbsolutePath().normalize();
        try {
            Project project = Project.around(start.toRealPath())
                    .orElseThrow(() -> new BadInputException(
                            "no-project",
                            "There is no Maven or Gradle project around " + start + ". Give the class path instead."));
            ClasspathCache cache = ClasspathCache.open(project);
            Optional<List<Path>> known = cache.read();
            if (known.isPresent()) {
                return known.get();
            }
            progress.accept("Compiling " + project.folder() + " with " + project.tool());
            List<Path> classpath = Build.run(project, cancellation);
            cache.write(classpath);
            return classpath;
        } catch (IOException e) {
            throw new BadInputException("project-unreadable", "The project around " + start + " cannot be read: " + e);
        }
    }
}
