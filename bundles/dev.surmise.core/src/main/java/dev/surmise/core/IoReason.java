package dev.surmise.core;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Says why a file could not be read or written. */
public final class IoReason {
    private IoReason() {}

    /** A sentence without its full stop. */
    public static String of(IOException e) {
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
