package dev.surmise.testgen.internal.runtime;

/** Ends a test that must not go on. It is also noted in {@link Meter}, in case the code under test catches it. */
public final class Abort extends Error {
    private static final long serialVersionUID = 1L;

    /** The detail for work that would end, but not soon. That is no fault of the code. */
    public static final String TOO_COSTLY = "It computes with a huge number.";

    private final Kind kind;

    /** Why. */
    public enum Kind {
        /** It has used up its steps, which an endless loop does, but a long one too. */
        STEPS,
        /** It asks for a huge array. */
        MEMORY,
        /** It would take too long for a test, which says nothing against the code. */
        COSTLY,
        /** It has computed for long without a step, and so inside the JDK. */
        BUSY,
        /** It waits, with no time-out. */
        BLOCKED,
        EXIT,
        /** It tries to touch something outside: a file, a socket, a host or a process. */
        FORBIDDEN
    }

    public Abort(Kind kind, String detail) {
        super(detail);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
