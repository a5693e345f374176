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

    default String hangAdvice(String request) {
        return hangAdvice();
    }

    /** Why {@link #start} failed. It follows the subject. */
    default String notStarted(IOException cause) {
        return "could not be started: " + cause.getMessage();
    }

    /** The failure of a peer that went away instead of answering. */
    default SystemFailure gone(Conversation.Gone gone, String request) {
        String how = gone.exitCode().isPresent()
                ? "exited with code " + gone.exitCode().getAsInt()
                : "closed its input or output";
        if (gone.answeredOnce()) {
            return new SystemFailure(
                    SystemFailure.Kind.EXIT, subject() + " " + how + " while " + activity(request) + ".");
        }
        String meaning = switch (gone.exitCode().orElse(0)) {
            case 126 -> ", which means that a program is not executable";
            case 127 -> ", which means that a program was not found";
            default -> " before its first answer";
        };
        return new SystemFailure(
                SystemFailure.Kind.CANNOT_START, subject() + " could not be started: it " + how + meaning + ".");
    }

    /** What the system was doing, as the user knows it. It follows "while". */
    default String activity(String request) {
        return "answering " + quote(request);
    }

    /** A request as the user knows it. */
    default String quote(String request) {
        return Quotes.of(request);
    }
}
