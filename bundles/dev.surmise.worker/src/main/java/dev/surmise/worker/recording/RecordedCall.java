package dev.surmise.worker.recording;

/**
 * A call that has ended.
 *
 * @param exception the simple name of what it threw, or nothing
 * @param thrownAt the statement that threw it, or nothing
 */
public record RecordedCall(CallSite site, Outcome outcome, String exception, String thrownAt) {
    /** How a call ended. */
    public enum Outcome {
        RETURNED,
        TRUE,
        FALSE,
        /** It threw an exception that blames an argument. */
        BAD_ARGUMENT,
        /** It threw an exception that blames the object's state. */
        BAD_STATE,
        /** It threw an exception that may mean either, but by convention leaves the object as it was. */
        REFUSED,
        /** It threw anything else, and may have changed the object. */
        BROKE
    }

    public String method() {
        return site.method();
    }

    public boolean threw() {
        return !exception.isEmpty();
    }
}
