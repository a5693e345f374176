package dev.surmise.worker.internal.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The last class path, kept in the build folder. It holds while neither the sources nor its entries change. */
public final class ClasspathCache {
    private final Path file;
    private final String sources;

    private ClasspathCache(Path file, String sources) {
        this.file = file;
        this.sources = sources;
    }

    /** Looks at the sources now, so that an edit during the build is not taken for compiled. */
    public static ClasspathCache open(Project project) throws IOException {
        return new ClasspathCache(
                project.buildFolder().resolve("surmise-classpath.txt"), Fingerprint.ofSources(project.root()));
    }

    public Optional<List<Path>> read() {
        try {
            List<String> lines = Files.readAllLines(file);
            List<Path> classpath = lines.stream().skip(1).map(Path::of).toList();
            return !lines.isEmpty() && lines.get(0).equals(stamp(classpath))
                    ? Optional.of(classpath)
                    : Optional.empty();
        } catch (IOException | InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** A file that is half written does not match its stamp, so it does no harm. */
    public void write(List<Path> classpath) throws IOException {
        Files.createDirectories(file.getParent());
        Files.write(
                file,
                Stream.concat(Stream.of(stamp(classpath)), classpath.stream().map(Path::toString))
                        .toList());
    }

    private String stamp(List<Path> classpath) throws IOException {
        return sources + " " + Fingerprint.ofAll(classpath);
    }
}
