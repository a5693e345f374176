package dev.surmise.worker.internal.protocol;

import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.internal.process.Conversation;
import java.io.IOException;
import java.util.Optional;

/** A process that answers lines, and the words in which messages speak of it. */
public interface Peer {
    /** What messages call the system, at the start of a sentence. */
    String subject();

    Conversation start() throws IOException;

    /** The failure that an answer reports, if it does. */
    Optional<SystemFailure> failureIn(String answer, String request);

    /** What to look at when no answer comes. */
    String hangAdvice();

    /** What the system was doing, as the user knows it. It follows "while". */
    default String activity(String request) {
        return "answering " + quote(request);
    }

    /** A request as the user knows it. */
    default String quote(String request) {
        return Quotes.of(request);
    }
}
