package dev.surmise.worker.internal.protocol;

/** Bad input, found in the child JVM, which has no classes of the core bundle. */
public final class Unusable extends Exception {
    private static final long serialVersionUID = 1L;

    private final String code;

    public Unusable(String code, String message) {
        super(message);
        this.code = code;
    }

    public String code() {
        return code;
    }
}
