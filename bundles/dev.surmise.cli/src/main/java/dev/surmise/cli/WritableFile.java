package dev.surmise.cli;

import dev.surmise.core.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A file that a result will replace, unless somebody edits it in the meantime.
 *
 * @param name as the user gave it, for messages
 * @param seen the file before the work, if there was one
 */
record WritableFile(Path name, Path path, Optional<FileState> seen) {

    /** Refuses now what could not be written after the work. */
    static WritableFile of(Path name, Environment environment) throws Refusal {
        Path path = environment.folder().resolve(name);
        try {
            AtomicFile.checkWritable(path);
            return new WritableFile(name, path, FileState.of(path));
        } catch (IOException e) {
            throw Refusal.of(name, "write", e);
        }
    }

    void write(String text) throws Refusal {
        try {
            FileState.requireUnchanged(path, seen);
            AtomicFile.write(path, text);
        } catch (IOException e) {
            throw Refusal.of(name, "write", e);
        }
    }
}
