package dev.surmise.worker.internal.project;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A Maven project. A module is built with those that it needs; a folder that lists modules stands for all. */
record MavenProject(Path folder, Path root, boolean aggregator) implements Project {
    private static final String POM = "pom.xml";
    private static final String EFFECTIVE_POM = "effective.xml";
    private static final String DEPENDENCY_PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:";
    private static final String ERROR = "[ERROR] ";

    static Optional<Project> at(Path folder) {
        if (!Files.isRegularFile(folder.resolve(POM))) {
            return Optional.empty();
        }
        Path root = folder;
        for (Path above : Project.upwards(folder).toList()) {
            if (modules(above).contains(root)) {
                root = above;
            }
        }
        return Optional.of(new MavenProject(folder, root, !modules(folder).isEmpty()));
    }

    @Override
    public String tool() {
        return "Maven";
    }

    @Override
    public Path buildFolder() {
        return folder.resolve("target");
    }

    @Override
    public List<String> command(Path scratch) {
        List<String> command = maven();
        if (!aggregator && !folder.equals(root)) {
            command.addAll(List.of("--projects", root.relativize(folder).toString(), "--also-make"));
        }
        command.addAll(List.of(
                "test-compile",
                DEPENDENCY_PLUGIN + "build-classpath",
                "-Dmdep.outputFile=" + scratch + File.separator + "${project.groupId}_${project.artifactId}",
                "-DoutputEncoding=UTF-8",
                // Only the effective POM knows where the classes go.
                "org.apache.maven.plugins:maven-help-plugin:3.5.1:effective-pom",
                "-Doutput=" + scratch.resolve(EFFECTIVE_POM)));
        return command;
    }

    /** The command that fetches a jar, and copies it into a folder. */
    List<String> copyCommand(String coordinates, Path target) {
        List<String> command = maven();
        command.addAll(List.of(
                "--non-recursive",
                DEPENDENCY_PLUGIN + "copy",
                "-Dartifact=" + coordinates,
                "-DoutputDirectory=" + target));
        return command;
    }

    private List<String> maven() {
        List<String> command = new ArrayList<>(program("mvnw", "mvn", ".cmd").toList());
        command.addAll(List.of("--batch-mode", "--quiet"));
        return command;
    }

    @Override
    public List<Path> classpath(Path scratch) throws IOException {
        Pom effective = Pom.read(scratch.resolve(EFFECTIVE_POM));
        List<Pom> built = effective.element().getTagName().equals("project")
                ? List.of(effective)
                : effective.children("project").toList();
        List<String> entries = new ArrayList<>();
        // A module is built after all that it needs.
        for (Pom module : aggregator ? built : built.subList(built.size() - 1, built.size())) {
            module.children("build")
                    .flatMap(build -> Stream.of(build.text("testOutputDirectory"), build.text("outputDirectory")))
                    .forEach(entries::add);
            Path libraries = scratch.resolve(module.text("groupId") + "_" + module.text("artifactId"));
            entries.addAll(List.of(Files.readString(libraries).strip().split(File.pathSeparator, -1)));
        }
        return entries.stream().filter(entry -> !entry.isEmpty()).map(Path::of).toList();
    }

    @Override
    public Stream<String> complaints(List<String> output) {
        return output.stream()
                .map(line -> line.startsWith(ERROR) ? line.substring(ERROR.length()) : line)
                .takeWhile(line -> !line.startsWith("-> [Help") && !line.startsWith("To see the full stack trace"))
                .filter(line -> !line.startsWith("COMPILATION ERROR") && !line.contains(": Compilation failure"))
                .filter(line -> !line.startsWith("WARNING: "));
    }

    private static List<Path> modules(Path folder) {
        try {
            return Pom.read(folder.resolve(POM)).modules().stream()
                    .map(module -> folder.resolve(module).normalize())
                    .map(module -> module.endsWith(POM) ? module.resolve("..").normalize() : module)
                    .toList();
        } catch (IOException | InvalidPathException e) {
            // There is no POM here, or a broken one, which Maven explains better.
            return List.of();
        }
    }
}
