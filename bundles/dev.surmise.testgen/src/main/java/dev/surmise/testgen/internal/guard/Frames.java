package dev.surmise.testgen.internal.guard;

import dev.surmise.worker.internal.virtual.Failures;
import java.util.List;
import java.util.stream.Stream;

/** Finds the code under test in a stack trace. */
public final class Frames {
    private Frames() {}

    /** The frames of the user's classes, innermost first. */
    public static List<StackTraceElement> ofUser(StackTraceElement[] trace) {
        return Stream.of(trace)
                .filter(frame -> Failures.USER_LOADER.equals(frame.getClassLoaderName()))
                .toList();
    }

    /** As in {@code com.acme.Parser.parse}. */
    public static String method(StackTraceElement frame) {
        return frame.getClassName() + "." + frame.getMethodName();
    }

    /** As in {@code com.acme.Parser.parse(Parser.java:12)}. */
    public static String line(StackTraceElement frame) {
        return method(frame)
                + (frame.getLineNumber() > 0 ? "(" + frame.getFileName() + ":" + frame.getLineNumber() + ")" : "");
    }

    /** Whether a static initialiser is running. What it sets up must last, since it will not run again. */
    public static boolean initializing(StackTraceElement[] trace) {
        return Stream.of(trace).anyMatch(frame -> frame.getMethodName().equals("<clinit>"));
    }
}
