package dev.surmise.worker.internal.project;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Looks into an entry of a class path. As for {@code java}, one that cannot be read holds nothing. */
public final class ClassFiles {
    private static final String EXTENSION = ".class";

    private ClassFiles() {}

    public static String fileOf(String className) {
        return className.replace('.', '/') + EXTENSION;
    }

    public static boolean holds(Path entry, String file) {
        if (Files.isDirectory(entry)) {
            return new File(entry.toFile(), file).isFile();
        }
        try (JarFile jar = new JarFile(entry.toFile())) {
            return jar.getEntry(file) != null;
        } catch (IOException e) {
            return false;
        }
    }

    /** The binary names of its classes, in order. */
    public static List<String> classes(Path entry) {
        try {
            if (Files.isDirectory(entry)) {
                Path root = entry.toRealPath();
                try (Stream<Path> files = Files.walk(root)) {
                    return names(files.map(file -> root.relativize(file).toString()));
                }
            }
            try (JarFile jar = new JarFile(entry.toFile())) {
                return names(jar.stream().map(JarEntry::getName));
            }
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    private static List<String> names(Stream<String> files) {
        // A hyphen marks module-info, package-info and all under META-INF.
        return files.filter(file -> file.endsWith(EXTENSION) && !file.contains("-"))
                .map(file -> file.substring(0, file.length() - EXTENSION.length())
                        .replace('/', '.')
                        .replace('\\', '.'))
                .sorted()
                .toList();
    }
}
