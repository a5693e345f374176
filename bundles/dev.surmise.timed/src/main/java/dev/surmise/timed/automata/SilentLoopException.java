package dev.surmise.timed.automata;

import dev.surmise.core.Printable;

/** A run cannot get past a cycle of silent time-outs. The message is for the automaton's author. */
public final class SilentLoopException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SilentLoopException(String message) {
        super(Printable.visible(message));
    }
}
