package dev.surmise.testgen.internal.execution;

/** A call could not even be made, so the test is no use and says nothing of the code. */
public final class Unfit extends Error {
    private static final long serialVersionUID = 1L;

    Unfit(Throwable cause) {
        super(null, cause, false, false);
    }
}
