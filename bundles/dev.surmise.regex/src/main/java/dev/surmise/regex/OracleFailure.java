package dev.surmise.regex;

/** The oracle gave no answer, or two. The message is a sentence for the user. */
public final class OracleFailure extends Exception {
    private static final long serialVersionUID = 1L;

    public OracleFailure(String message) {
        super(message);
    }
}
