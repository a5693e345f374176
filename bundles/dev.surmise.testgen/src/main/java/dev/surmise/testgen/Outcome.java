package dev.surmise.testgen;

/**
 * How the work on one of several classes ended.
 *
 * @param tests empty but for a note on the cause, if the class was refused, failed or was never begun
 */
public record Outcome(Target target, Status status, GeneratedTests tests) {
    /** How it ended. */
    public enum Status {
        DONE,
        /** The user stopped the run. The tests are the best so far. */
        STOPPED,
        /** The class cannot be loaded, or is unfit in another way. */
        REFUSED,
        /** Its JVM did not start, or stopped working. */
        FAILED
    }

    public static Outcome of(Target target, GeneratedTests tests) {
        return new Outcome(target, tests.cancelled() ? Status.STOPPED : Status.DONE, tests);
    }

    public static Outcome without(Target target, Status status, String cause) {
        return new Outcome(target, status, GeneratedTests.none(target.className(), 0, status == Status.STOPPED, cause));
    }
}
