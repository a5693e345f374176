package dev.surmise.cli;

import dev.surmise.core.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A file that a result will replace.
 *
 * @param name as the user gave it, for messages
 */
record WritableFile(Path name, Path path) {
    /** Refuses now what could not be written after the work. */
    static WritableFile of(Path name, Environment environment) throws Refusal {
        Path path = environment.folder().resolve(name);
        try {
            AtomicFile.checkWritable(path);
            return new WritableFile(name, path);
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
}
