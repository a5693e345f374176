package dev.surmise.worker;

/** The system under test could not start, or stopped working. The message is a sentence for its user. */
public final class SystemFailure extends Exception {
    private static final long serialVersionUID = 1L;

    /** What went wrong. Two failures of one kind count as the same while a failing test is shortened. */
    public enum Kind {
        CANNOT_START,
        HANG,
        EXIT,
        RUBBISH,
        ERROR,
        FLOOD,
        CONTRADICTION,
        /** On the real clock, something came later than the tolerance allows. The test is void, and may be repeated. */
        TIMING
    }

    private final Kind kind;

    public SystemFailure(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
