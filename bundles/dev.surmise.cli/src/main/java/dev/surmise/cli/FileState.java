package dev.surmise.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;

/** Tells whether somebody has saved a file since Surmise looked at it. */
record FileState(long size, FileTime modified) {

    /** Empty if there is no such file. */
    static Optional<FileState> of(Path file) throws IOException {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return Optional.of(new FileState(attributes.size(), attributes.lastModifiedTime()));
    }

    /** A file that has gone holds nothing that could be lost. */
    static void requireUnchanged(Path file, Optional<FileState> seen) throws IOException {
        Optional<FileState> now = of(file);
        if (now.isPresent() && !now.equals(seen)) {
            throw new IOException("It was " + (seen.isPresent() ? "changed" : "made") + " during this run");
        }
    }
}
