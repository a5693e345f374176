package dev.surmise.testgen.internal.listing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads from a folder or a jar alike. */
public final class Entries {
    private Entries() {}

    /** Empty if the entry, or the file in it, does not exist. */
    public static Optional<byte[]> read(Path entry, String file) throws IOException {
        if (!Files.isRegularFile(entry)) {
            Path path = entry.resolve(file);
            return Files.isRegularFile(path) ? Optional.of(Files.readAllBytes(path)) : Optional.empty();
        }
        try (ZipFile jar = new ZipFile(entry.toFile())) {
            ZipEntry found = jar.getEntry(file);
            return found == null
                    ? Optional.empty()
                    : Optional.of(jar.getInputStream(found).readAllBytes());
        }
    }
}
