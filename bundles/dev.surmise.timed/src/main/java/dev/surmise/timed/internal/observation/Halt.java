package dev.surmise.timed.internal.observation;

import dev.surmise.timed.learning.Outcome;

/** Ends a run from deep inside it, when the user cancels or a budget is used up. */
public final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Outcome.Ending ending;

    public Halt(Outcome.Ending ending) {
        super(null, null, false, false);
        this.ending = ending;
    }

    public Outcome.Ending ending() {
        return ending;
    }
}
