package dev.surmise.lang.editing;

/**
 * Something to insert at the cursor.
 *
 * @param snippet plain text, except in a template. That has the placeholders {@code ${1:name}} and {@code $0}, and its
 *     later lines are to be indented like the line of the cursor.
 */
public record Proposal(String label, String detail, Kind kind, Span replaced, String snippet) {
    /** What is proposed. */
    public enum Kind {
        KEYWORD,
        NAME,
        TEMPLATE
    }
}
