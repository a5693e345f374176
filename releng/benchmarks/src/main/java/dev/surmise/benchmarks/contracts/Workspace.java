package dev.surmise.benchmarks.contracts;

import dev.surmise.benchmarks.Artifacts;
import dev.surmise.worker.internal.project.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The working files of a measurement. They go at its end, unless the user has named a folder for them. */
final class Workspace implements AutoCloseable {
    private final Scratch scratch = Scratch.create();
    private final Path folder;

    Workspace(@Nullable Path kept) throws IOException {
        folder = kept == null ? scratch.folder() : Files.createDirectories(kept.toAbsolutePath());
    }

    Artifacts artifacts() {
        return new Artifacts(folder.resolve("jars"));
    }

    /** A new folder, so that nothing of an earlier run is used or lost. */
    Path folderFor(String row) throws IOException {
        String stem = row.replaceAll("\\W+", "-").replaceFirst("-$", "");
        Path fresh = folder.resolve(stem);
        for (int run = 2; Files.exists(fresh); run++) {
            fresh = folder.resolve(stem + "-" + run);
        }
        return Files.createDirectory(fresh);
    }

    @Override
    public void close() throws IOException {
        scratch.close();
    }
}
