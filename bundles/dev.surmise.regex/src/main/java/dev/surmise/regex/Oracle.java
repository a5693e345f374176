package dev.surmise.regex;

/** Something that knows which strings are right. */
@FunctionalInterface
public interface Oracle {
    /** May throw {@link CancellationException} when the user has cancelled. */
    boolean accepts(String text) throws OracleFailure;

    /** Whether each answer takes a person's time or a request, so that only the likeliest faults are looked for. */
    default boolean isCostly() {
        return isPerson();
    }

    /** Whether a person answers, who has patience for about twenty questions.  */
    default boolean isPerson() {
        return false;
    }
}
