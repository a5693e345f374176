package dev.surmise.lang.checking;

/** How a part of a check went, from the best to the worst. */
public enum Status {
    PASSED,
    /** No test got there. */
    UNTESTED,
    /** A limit or the user ended the check. */
    STOPPED,
    FAILED,
    SYSTEM_FAILED,
    /** The spec cannot be checked as it is. */
    REFUSED;

    public boolean isProblem() {
        return compareTo(FAILED) >= 0;
    }
}
