package dev.surmise.worker.internal.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Digests of the names, sizes and times of files. */
final class Fingerprint {
    private static final Pattern BUILD_INPUT =
            Pattern.compile("pom\\.xml|.*\\.(java|kt|kts|groovy|scala|gradle|properties|toml|config)");

    private Fingerprint() {}

    /** Of what a build reads. Specs and results are left out, so that learning does not cause the next build. */
    static String ofSources(Path root) throws IOException {
        Predicate<Path> inSources =
                path -> Project.upwards(root.relativize(path)).anyMatch(part -> part.endsWith("src"));
        return of(
                List.of(root),
                folder -> folder.equals(root) || inSources.test(folder) || !isOutputOrTool(folder),
                file -> !name(file).endsWith(".surmise")
                        && (inSources.test(file)
                                || BUILD_INPUT.matcher(name(file)).matches()));
    }

    static String ofAll(List<Path> entries) throws IOException {
        return of(entries, folder -> true, file -> true);
    }

    private static boolean isOutputOrTool(Path folder) {
        return switch (name(folder)) {
            case ".mvn" -> false;
            case "node_modules" -> true;
            case "target", "build" ->
                Stream.of("src", "pom.xml", "build.gradle", "build.gradle.kts")
                        .noneMatch(mark -> Files.exists(folder.resolve(mark)));
            default -> name(folder).startsWith(".");
        };
    }

    private static String of(List<Path> starts, Predicate<Path> enter, Predicate<Path> count) throws IOException {
        List<String> lines = new ArrayList<>();
        SimpleFileVisitor<Path> visitor = new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return enter.test(folder) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (count.test(file)) {
                    lines.add(file + " " + attributes.size() + " " + attributes.lastModifiedTime());
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                lines.add(file + " unreadable");
                return FileVisitResult.CONTINUE;
            }
        };
        for (Path start : starts) {
            Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
        }
        String listing = lines.stream().sorted().collect(Collectors.joining("\n"));
        return UUID.nameUUIDFromBytes(listing.getBytes(UTF_8)).toString();
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName());
    }
}
