package dev.surmise.worker.internal.project;

import dev.surmise.core.IoReason;
import dev.surmise.worker.internal.process.Janitor;
import dev.surmise.worker.internal.process.ProcessTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** A temporary folder, which goes with all that it holds. Except on Windows, it also goes if this JVM is killed. */
public final class Scratch implements AutoCloseable {
    /** The pause lets the processes that write there die first. */
    private static final String REMOVE = "sleep 1; rm -rf -- \"$1\"";

    private final Path folder;
    private final Optional<Janitor> janitor;

    private Scratch(Path folder, Optional<Janitor> janitor) {
        this.folder = folder;
        this.janitor = janitor;
    }

    public static Scratch create() throws IOException {
        Path folder = newFolder();
        try {
            return new Scratch(
                    folder,
                    ProcessTree.WINDOWS ? Optional.empty() : Optional.of(Janitor.hire(REMOVE, folder.toString())));
        } catch (IOException e) {
            Files.delete(folder);
            throw e;
        }
    }

    private static Path newFolder() throws IOException {
        try {
            return Files.createTempDirectory("surmise").toAbsolutePath();
        } catch (IOException e) {
            throw new IOException(
                    "Nothing can be written to the temporary folder, which Java's option -Djava.io.tmpdir names. "
                            + IoReason.of(e),
                    e);
        }
    }

    /** Sentences on a failure of work in such a folder, which is mostly a full disk. */
    public static String explain(IOException e) {
        return IoReason.of(e) + ". The temporary folder is " + System.getProperty("java.io.tmpdir") + ".";
    }

    public Path folder() {
        return folder;
    }

    @Override
    public void close() throws IOException {
        try {
            delete(folder);
        } finally {
            janitor.ifPresent(Janitor::dismiss);
        }
    }

    /** A file, or a folder with all in it. Links are not followed. */
    public static void delete(Path entry) throws IOException {
        try (Stream<Path> files = Files.walk(entry)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
    }
}
