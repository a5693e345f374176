package dev.surmise.testgen.internal.isolation;

import dev.surmise.testgen.TestProgress;
import java.util.List;

/**
 * A child's answer to every request. A request is {@link #SEARCH} or {@link #WRITE}, and the milliseconds that are left for writing.
 *
 * @param problem for {@link Phase#REFUSED} a code and a sentence, and for {@link Phase#SPENT} the cause
 */
public record Status(Phase phase, TestProgress progress, List<String> problem) {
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
