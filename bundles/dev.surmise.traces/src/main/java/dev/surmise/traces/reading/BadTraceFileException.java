package dev.surmise.traces.reading;

import dev.surmise.core.IoReason;
import dev.surmise.core.Problem;
import java.io.IOException;

/** A file's traces cannot be read. The message names the place, as in {@code calls.csv:12: ...}. */
public final class BadTraceFileException extends Exception {
    private static final long serialVersionUID = 1L;

    private final String source;
    private final transient Problem problem;

    BadTraceFileException(String source, Problem problem) {
        this.source = source;
        this.problem = problem;
    }

    /** Its cause is the exception. */
    BadTraceFileException(String source, IOException cause) {
        this(source, Problem.error("unreadable", "Cannot read this file. " + IoReason.of(cause) + "."));
        initCause(cause);
    }

    public String source() {
        return source;
    }

    /** Of its range, only the line is exact. */
    public Problem problem() {
        return problem;
    }

    /** The file, and the line if one is to blame. */
    public String place() {
        return source + problem.range().map(range -> ":" + range.line()).orElse("");
    }

    @Override
    public String getMessage() {
        return place() + ": " + problem.message();
    }
}
