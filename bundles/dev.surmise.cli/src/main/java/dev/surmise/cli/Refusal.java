package dev.surmise.cli;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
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
        return of(file, "Cannot " + verb + " this file. " + reason(e) + ".");
    }

    private static String reason(IOException e) {
        if (e instanceof FileSystemException named && named.getReason() != null) {
            return named.getReason();
        }
        if (e instanceof NoSuchFileException) {
            return "It does not exist";
        }
        if (e instanceof AccessDeniedException) {
            return "Permission is denied";
        }
        return e instanceof CharacterCodingException ? "It is not UTF-8 text" : String.valueOf(e.getMessage());
    }
}
