package dev.surmise.worker.internal.protocol;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.SystemFailure;
import java.util.Optional;

/** What differs between a user's command and the JVM that runs an adapter. The defaults are the plain protocol. */
public interface Dialect extends Peer {
    /** Sends a request and returns the answer, unless that is a failure. */
    @FunctionalInterface
    interface Asker {
        String ask(String request) throws SystemFailure;
    }

    Unit unit();

    /** Prepares a process that has just started, and returns the step of its clock. */
    Optional<Time> greet(Asker asker) throws SystemFailure;

    /** Whether the system knows {@code reload} and {@code remarks}, and may answer {@code quiet after D}. */
    default boolean extended() {
        return false;
    }

    /** Whether a wait takes real time, so that its answer comes later and its delay has jitter. */
    default boolean reallyWaits() {
        return false;
    }

    /** What to do with lines that are no answers. */
    default String otherOutputAdvice() {
        return "Anything else belongs on standard error.";
    }

    default String toWord(String name) {
        return name;
    }

    default String toName(String word) {
        return word;
    }
}
