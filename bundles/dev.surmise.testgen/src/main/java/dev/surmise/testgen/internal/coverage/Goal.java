package dev.surmise.testgen.internal.coverage;

/**
 * Something in the class under test for a test to reach.
 *
 * @param owner the binary name of the class, which may be a nested one
 * @param line 0 if the class file has no lines
 */
public record Goal(Kind kind, String owner, String method, String descriptor, int line) {
    /** The last three catch faults that coverage alone lets through. */
    public enum Kind {
        METHOD,
        LINE,
        /** One way out of a jump or a switch. */
        BRANCH,
        /** The two sides of an ordering are equal. */
        BOUNDARY,
        /** An operator gets operands for which it matters. */
        ARITHMETIC,
        /** A method returns nothing or zero there, or it returns something. */
        RESULT
    }
}
