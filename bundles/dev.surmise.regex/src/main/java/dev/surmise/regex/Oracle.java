package dev.surmise.regex;

import java.util.List;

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

    /** Strings that it may judge otherwise than a candidate does. Most oracles cannot tell. */
    default List<String> suggestions(Regex candidate) {
        return List.of();
    }
}
