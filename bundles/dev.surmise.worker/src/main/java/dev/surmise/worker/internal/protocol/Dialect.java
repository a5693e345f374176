package dev.surmise.worker.internal.protocol;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.internal.process.Conversation;
import java.io.IOException;
import java.util.Optional;

/** What differs between a user's command and the JVM that runs an adapter. The defaults are the plain protocol. */
public interface Dialect {
    /** Sends a request and returns the answer, unless that is a failure. */
    @FunctionalInterface
    interface Asker {
        String ask(String request) throws SystemFailure;
    }

    /** What messages call the system, at the start of a sentence. */
    String subject();

    Unit unit();

    Conversation start() throws IOException;

    /** Prepares a process that has just started, and returns the step of its clock. */
    Optional<Time> greet(Asker asker) throws SystemFailure;

    /** The failure that an answer reports, if it does. */
    Optional<SystemFailure> failureIn(String answer, String request);

    /** What to look at when no answer comes. */
    String hangAdvice();

    /** Whether the system knows {@code reload}, and may answer {@code quiet after D}. */
    default boolean extended() {
        return false;
    }

    default String toWord(String name) {
        return name;
    }

    default String toName(String word) {
        return word;
    }

    /** What the system was doing, as the user knows it. It follows "while". */
    default String activity(String request) {
        return "answering " + Quotes.of(request);
    }
}
