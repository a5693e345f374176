package dev.surmise.cli;

import dev.surmise.core.IoReason;
import java.io.IOException;
import java.nio.file.Path;

/** A command cannot work with what it was given. The message is ready to print. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;

    Refusal(String lines) {
        super(lines);
    }

    static Refusal of(String message) {
        return new Refusal("surmise: error: " + message);
    }

    static Refusal of(Path file, String message) {
        return new Refusal(file + ": error: " + message);
    }

    static Refusal of(Path file, String verb, IOException e) {
        return of(file, "Cannot " + verb + " this file. " + IoReason.of(e) + ".");
    }
}
