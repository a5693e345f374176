package dev.surmise.junit.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a specification among a project's sources, so that links lead to it and not to a build's copy. */
public final class SpecFiles {
    private static final Set<String> OUTPUT_FOLDERS = Set.of("target", "build", "bin", "out", "node_modules");

    private SpecFiles() {}

    /** Sources that lie elsewhere, as in a linked folder, are found as a resource of the test class. */
    public static Path find(Path project, String name, Class<?> test) {
        Path given = project.resolve(name).normalize();
        if (Files.isRegularFile(given)) {
            return given;
        }
        List<Path> found = endingIn(project, name);
        if (found.size() == 1) {
            return found.get(0);
        }
        if (!found.isEmpty()) {
            throw new IllegalArgumentException("Several files are named " + name + ". Give one of these paths: "
                    + found.stream()
                            .map(project::relativize)
                            .map(Path::toString)
                            .sorted()
                            .collect(Collectors.joining(", ")));
        }
        return TestClasspath.files(Stream.of(name, "/" + name).map(test::getResource))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no file " + name + " in " + project + ", nor in a folder of the class path."));
    }

    private static List<Path> endingIn(Path project, String name) {
        List<Path> found = new ArrayList<>();
        try {
            Files.walkFileTree(project, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    Path inside = project.relativize(folder);
                    String own = String.valueOf(inside.getFileName());
                    // Under src, such a name is a Java package.
                    return own.startsWith(".") || (OUTPUT_FOLDERS.contains(own) && !inside.startsWith("src"))
                            ? FileVisitResult.SKIP_SUBTREE
                            : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (file.endsWith(name)) {
                        found.add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path unreadable, IOException e) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found;
    }
}
