package dev.surmise.testgen.report;

import dev.surmise.testgen.Target;
import dev.surmise.testgen.internal.listing.Entries;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds the source of a class.
 *
 * @param roots folders and jars to look in, before the usual places beside the class's own folder or jar
 */
public record Sources(List<Path> roots) {
    /** From Gradle's {@code build/classes/java/main} to its project. */
    private static final int MOST_LEVELS = 4;

    public Sources {
        roots = List.copyOf(roots);
    }

    /** Its lines, or none if it is not found. */
    List<String> of(Target target) throws IOException {
        for (Path root : places(target.entry().toAbsolutePath().normalize())) {
            Optional<byte[]> source = Entries.read(root, target.source());
            if (source.isPresent()) {
                return new String(source.get(), StandardCharsets.UTF_8)
                        .replaceFirst("^\uFEFF", "")
                        .lines()
                        .toList();
            }
        }
        return List.of();
    }

    private List<Path> places(Path entry) {
        List<Path> places = new ArrayList<>(roots);
        places.add(entry);
        places.add(Path.of(entry.toString().replaceFirst("\\.jar$", "-sources.jar")));
        Path folder = entry.getParent();
        for (int level = 0; level < MOST_LEVELS && folder != null; level++, folder = folder.getParent()) {
            places.addAll(List.of(folder.resolve("src/main/java"), folder.resolve("src")));
        }
        return places;
    }
}
