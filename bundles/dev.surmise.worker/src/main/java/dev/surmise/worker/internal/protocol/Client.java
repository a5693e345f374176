package dev.surmise.worker.internal.protocol;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemFailure.Kind;
import dev.surmise.worker.internal.process.Conversation;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks the system's current process, and puts each way in which that can fail into words. A failure ends it. */
public final class Client {
    private final Peer peer;
    private @Nullable Conversation conversation;

    public Client(Peer peer) {
        this.peer = peer;
    }

    boolean running() {
        return conversation != null;
    }

    public void start() throws SystemFailure {
        try {
            conversation = peer.start();
        } catch (IOException e) {
            throw fail(Kind.CANNOT_START, peer.notStarted(e));
        }
    }

    public String ask(String request, Duration patience) throws SystemFailure {
        if (conversation == null) {
            throw new IllegalStateException("The system has failed or is closed. Reset it first.");
        }
        Conversation.Answer answer = conversation.ask(request, patience);
        if (answer instanceof Conversation.Line line) {
            Optional<SystemFailure> reported = peer.failureIn(line.text(), request);
            if (reported.isPresent()) {
                throw abandon(
                        reported.get().kind(), String.valueOf(reported.get().getMessage()));
            }
            return line.text();
        }
        if (answer instanceof Conversation.Endless endless) {
            throw rubbish(request, endless.start(), "The line is longer than a megabyte.");
        }
        if (answer instanceof Conversation.Gone gone) {
            SystemFailure failure = peer.gone(gone, request);
            throw abandon(failure.kind(), String.valueOf(failure.getMessage()));
        }
        Time waited = Time.of(patience.toMillis(), Unit.MILLISECONDS);
        throw fail(
                Kind.HANG, "hung for " + waited + " while " + peer.activity(request) + ". " + peer.hangAdvice(request));
    }

    public SystemFailure rubbish(String request, String answer, String advice) {
        return fail(Kind.RUBBISH, "answered " + peer.quote(request) + " with " + Quotes.of(answer) + ". " + advice);
    }

    /** Ends the process, and returns a failure whose sentence starts with the system's name. */
    SystemFailure fail(Kind kind, String predicate) {
        return abandon(kind, peer.subject() + " " + predicate);
    }

    public void close() {
        if (conversation != null) {
            conversation.end();
            conversation = null;
        }
    }

    private SystemFailure abandon(Kind kind, String message) {
        String printed = conversation == null ? "" : Quotes.printed(conversation.abandon());
        conversation = null;
        return new SystemFailure(kind, message + printed);
    }
}
