package dev.surmise.worker.internal.virtual;

/** Unwinds users' code, because its test is over or has failed. The reason is with {@link Failures}, not here. */
public final class Abort extends Error {
    private static final long serialVersionUID = 1L;

    Abort() {
        super("Surmise has ended this test", null, false, false);
    }
}
