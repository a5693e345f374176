package dev.surmise.worker.internal.project;

import dev.surmise.worker.internal.process.ProcessTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A project, or one module of it, and how to ask its build tool for the class path. */
public interface Project {
    /** The tool's name, for messages. */
    String tool();

    Path folder();

    /** The top of the multi-module build, or else the folder. */
    Path root();

    Path buildFolder();

    /** The command that compiles the project and writes its class path into the scratch folder. */
    List<String> command(Path scratch) throws IOException;

    List<Path> classpath(Path scratch) throws IOException;

    /** The lines of a failed build's output that tell the cause. */
    Stream<String> complaints(List<String> output);

    static Optional<Project> around(Path start) {
        return upwards(start)
                .flatMap(folder -> MavenProject.at(folder).or(() -> GradleProject.at(folder)).stream())
                .findFirst();
    }

    static Stream<Path> upwards(Path start) {
        return Stream.iterate(start, Objects::nonNull, Path::getParent);
    }

    /** The project's wrapper script if it has one, or else the installed program. */
    default Stream<String> program(String wrapper, String installed, String windowsExtension) {
        String extension = ProcessTree.WINDOWS ? windowsExtension : "";
        Path script = root().resolve(wrapper + extension);
        if (!Files.isRegularFile(script)) {
            return Stream.of(installed + extension);
        }
        // A script that came in a zip file has lost its permission to run.
        return Files.isExecutable(script) ? Stream.of(script.toString()) : Stream.of("/bin/sh", script.toString());
    }
}
