package dev.surmise.worker.internal.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A Gradle project. An init script adds a task that writes the class path, so the build files stay as they are. */
record GradleProject(Path folder, Path root) implements Project {
    private static final String LISTS = "lists";
    private static final String INIT_SCRIPT = """
            allprojects { project ->
                project.plugins.withId('java') {
                    project.tasks.register('surmiseClasspath') { task ->
                        def classpath = project.sourceSets.test.runtimeClasspath
                        def list = new File(project.property('surmiseLists'), project.path.replace(':', '_'))
                        task.dependsOn(classpath)
                        task.doLast { list.setText(classpath.files.join('\\n'), 'UTF-8') }
                    }
                }
            }
            """;

    static Optional<Project> at(Path folder) {
        if (!has(folder, "build") && !has(folder, "settings")) {
            return Optional.empty();
        }
        Path root = Project.upwards(folder)
                .filter(above -> has(above, "settings"))
                .findFirst()
                .orElse(folder);
        return Optional.of(new GradleProject(folder, root));
    }

    @Override
    public String tool() {
        return "Gradle";
    }

    @Override
    public Path buildFolder() {
        return folder.resolve("build");
    }

    @Override
    public List<String> command(Path scratch) throws IOException {
        Path script = Files.writeString(scratch.resolve("surmise.gradle"), INIT_SCRIPT);
        Stream<String> arguments = Stream.of(
                "--quiet",
                "--console=plain",
                "--no-daemon",
                "--init-script=" + script,
                "--project-dir=" + folder,
                "-PsurmiseLists=" + Files.createDirectory(scratch.resolve(LISTS)),
                "surmiseClasspath");
        return Stream.concat(program("gradlew", "gradle", ".bat"), arguments).toList();
    }

    @Override
    public List<Path> classpath(Path scratch) throws IOException {
        List<Path> entries = new ArrayList<>();
        try (Stream<Path> lists = Files.list(scratch.resolve(LISTS))) {
            for (Path list : lists.sorted().toList()) {
                Files.readAllLines(list).forEach(entry -> entries.add(Path.of(entry)));
            }
        }
        return entries;
    }

    @Override
    public Stream<String> complaints(List<String> output) {
        // After "Compilation failed", Gradle repeats what the compiler has said.
        return output.stream()
                .takeWhile(line -> !line.startsWith("* Try:") && !line.startsWith("> Compilation failed"));
    }

    private static boolean has(Path folder, String script) {
        return Files.isRegularFile(folder.resolve(script + ".gradle"))
                || Files.isRegularFile(folder.resolve(script + ".gradle.kts"));
    }
}
