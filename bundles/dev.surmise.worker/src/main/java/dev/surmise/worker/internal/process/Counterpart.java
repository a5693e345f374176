package dev.surmise.worker.internal.process;

import java.time.Duration;
import java.util.OptionalInt;

/** The life of what is at the other end of a pipe: a process, or a connection. */
public interface Counterpart {
    /** Whether it has ended within the time. */
    boolean awaitExit(Duration time);

    /** Ends it, and wakes whoever waits for its answer. */
    void kill();

    /** Its exit code, once it has ended, if it has one. */
    default OptionalInt exitCode() {
        return OptionalInt.empty();
    }

    /** Notes what it has started, which must end with it. */
    default void remember() {}

    /** Whether it was killed because this JVM exits, which is not its fault. */
    default boolean jvmExiting() {
        return false;
    }
}
