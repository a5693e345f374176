package dev.surmise.cli;

import dev.surmise.core.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** A file that the user has named for a result. */
record OutputFile(Path name, Path path, Format format) {
    /** Refuses now what could not be written after the work. */
    static OutputFile of(Path name, Set<Format> allowed, Environment environment) throws Refusal {
        OutputFile file = new OutputFile(name, environment.folder().resolve(name), Format.of(name, allowed));
        try {
            AtomicFile.checkWritable(file.path());
            return file;
        } catch (IOException e) {
            throw Refusal.of(name, "write", e);
        }
    }

    boolean isSameAs(TextFile other) throws Refusal {
        try {
            return Files.exists(path) && Files.isSameFile(path, other.path());
        } catch (IOException e) {
            throw Refusal.of(name, "write", e);
        }
    }

    void write(String text) throws Refusal {
        try {
            AtomicFile.write(path, text);
        } catch (IOException e) {
            throw Refusal.of(name, "write", e);
        }
    }

    boolean exists() {
        return Files.exists(path);
    }
}
