package dev.surmise.worker.internal.virtual;

import dev.surmise.worker.SystemFailure.Kind;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds the first failure of this JVM, where users' code cannot catch it. The JVM is replaced after one. */
public final class Failures {
    /** The name of the loader of users' classes, by which their stack frames are known. */
    public static final String USER_LOADER = "system";

    private static volatile @Nullable Failure first;

    @SuppressWarnings("UnusedVariable") // Given up to make room for a message about memory.
    private static byte[] reserve = new byte[4 << 20];

    /** The predicate makes a sentence after the adapter's name. */
    public record Failure(Kind kind, String predicate) {}

    private Failures() {}

    public static Optional<Failure> first() {
        return Optional.ofNullable(first);
    }

    /** Records a failure, and returns what the caller should throw. */
    public static synchronized Abort report(Kind kind, String predicate) {
        if (first == null) {
            first = new Failure(kind, predicate);
        }
        return new Abort();
    }

    /** Records something that the current thread does, with the place. */
    public static Abort reportHere(Kind kind, String deed, String rest) {
        return report(kind, deed + place(Thread.currentThread().getStackTrace()) + rest);
    }

    /** Records what users' code threw. The circumstance is empty, or reads like " in its constructor". */
    public static void thrown(Kind kind, Throwable thrown, String circumstance) {
        reserve = new byte[0];
        if (thrown instanceof Abort) {
            return;
        }
        Throwable cause =
                thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
        String message = cause.getMessage() == null ? "" : " (" + cause.getMessage() + ")";
        String name = cause.getClass().getSimpleName();
        report(kind, "threw " + name + message + circumstance + place(cause.getStackTrace()) + "." + advice(cause));
    }

    /** An exception ends only its own task, as on a real thread. An error fails the system. */
    static void uncaught(Throwable thrown) {
        if (thrown instanceof Error) {
            thrown(Kind.ERROR, thrown, "");
        } else {
            Remarks.taskEnded(thrown);
            System.err.println("A task ended with " + thrown + place(thrown.getStackTrace()));
        }
    }

    static Abort unsupported(String deed) {
        return reportHere(
                Kind.ERROR, deed, ", which cannot be put on virtual time. Use a scheduler or an executor instead.");
    }

    /** The innermost frame of users' code, as ", at a.B.c(B.java:3)", or nothing. */
    static String place(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame -> USER_LOADER.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0)
                .findFirst()
                .map(frame -> ", at %s.%s(%s:%d)"
                        .formatted(
                                frame.getClassName(),
                                frame.getMethodName(),
                                frame.getFileName(),
                                frame.getLineNumber()))
                .orElse("");
    }

    private static String advice(Throwable cause) {
        if (cause instanceof UnsupportedClassVersionError) {
            return " Run Surmise on the newer Java.";
        }
        return cause instanceof NoClassDefFoundError ? " Is the class path complete?" : "";
    }
}
