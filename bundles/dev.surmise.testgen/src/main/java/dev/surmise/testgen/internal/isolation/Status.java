package dev.surmise.testgen.internal.isolation;

import dev.surmise.testgen.TestProgress;
import java.util.List;

/**
 * A child's answer to every request. A request is {@link #SEARCH} or {@link #WRITE}, and the milliseconds that are left for writing.
 *
 * @param activity what the job has last announced
 * @param problem for {@link Phase#REFUSED} a code and a sentence, for {@link Phase#SPENT} the cause, and for
 *     {@link Phase#DONE} why there is no result
 */
public record Status(Phase phase, TestProgress progress, String activity, List<String> problem) {
    public static final String SEARCH = "search";
    public static final String WRITE = "write";

    /** What the child is at. */
    public enum Phase {
        LOADING,
        SEARCHING,
        WRITING,
        /** The result is in the sandbox. */
        DONE,
        /** The class cannot be loaded. */
        REFUSED,
        /** This JVM is of no more use, and another has to go on. */
        SPENT
    }
}
