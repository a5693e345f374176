package dev.surmise.testgen.internal.isolation;

import dev.surmise.testgen.internal.guard.Policy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The scratch folder of one class. All that a child must hand on to the next is in it. */
public record Sandbox(Path root) {
    private static final int MOST_STAND_INS = 200;
    private static final List<String> USUAL_FOLDERS = List.of("src", "target", "build", "bin", "out", "lib");

    /** The one that this JVM runs in. */
    public static Sandbox around() {
        return new Sandbox(Objects.requireNonNull(Path.of("").toAbsolutePath().getParent()));
    }

    /**
     * The working folder gets an empty stand-in for each entry of the project's folder. Without them, code that deletes
     * a file only if it exists would pass here, and then do it there.
     */
    void furnish(Path project) throws IOException {
        for (Path folder : List.of(work(), home(), temporary())) {
            bait(folder);
        }
        for (String name : USUAL_FOLDERS) {
            bait(work().resolve(name));
        }
        try (Stream<Path> entries = Files.list(project)) {
            for (Path entry : entries.sorted().limit(MOST_STAND_INS).toList()) {
                Path standIn = work().resolve(entry.getFileName());
                if (!Files.exists(standIn) && Files.isDirectory(entry)) {
                    bait(standIn);
                } else if (!Files.exists(standIn)) {
                    Files.createFile(standIn);
                }
            }
        }
    }

    private static void bait(Path folder) throws IOException {
        Files.createFile(Files.createDirectories(folder).resolve(Policy.BAIT));
    }

    Path work() {
        return root.resolve("work");
    }

    Path home() {
        return root.resolve("home");
    }

    Path temporary() {
        return root.resolve("tmp");
    }

    public Path order() {
        return root.resolve("order");
    }

    public Path journal() {
        return root.resolve("journal");
    }

    public Path blackBox() {
        return root.resolve("black-box");
    }

    /** Where the JVM reports its own crash. */
    public Path crashLog() {
        return root.resolve("crash.log");
    }

    public Path result() {
        return root.resolve("result");
    }
}
