package dev.surmise.core;

import java.util.Optional;

/**
 * Something wrong with a user's input. The editor and the command line show the same one.
 *
 * @param code names the kind of problem, and never changes
 */
public record Problem(Severity severity, String code, String message, Optional<Range> range) {
    public Problem {
        message = Printable.abridged(message);
    }

    /** An error stops a job, a warning does not. */
    public enum Severity {
        ERROR,
        WARNING
    }

    /** A stretch of text. Line and column count from 1, the offset from 0. */
    public record Range(int line, int column, int offset, int length) {}

    /** An error that has no place in a text. */
    public static Problem error(String code, String message) {
        return new Problem(Severity.ERROR, code, message, Optional.empty());
    }

    public static Problem error(String code, String message, Range range) {
        return new Problem(Severity.ERROR, code, message, Optional.of(range));
    }
}
