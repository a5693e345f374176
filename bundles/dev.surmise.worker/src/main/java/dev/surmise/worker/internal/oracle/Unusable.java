package dev.surmise.worker.internal.oracle;

/** Bad input, found in the child JVM, which has no classes of the core bundle. */
final class Unusable extends Exception {
    private static final long serialVersionUID = 1L;

    private final String code;

    Unusable(String code, String message) {
        super(message);
        this.code = code;
    }

    String code() {
        return code;
    }
}
