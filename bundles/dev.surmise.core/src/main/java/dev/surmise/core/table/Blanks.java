package dev.surmise.core.table;

/** What a reader cannot see. Unlike Java's white space, it includes the no-break spaces of pasted text. */
public final class Blanks {
    private Blanks() {}

    /** A byte-order mark counts, since files that were joined have one in their middle. */
    public static boolean is(char c) {
        return (c <= ' ' || c > '~') && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF');
    }

    public static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && is(text.charAt(start))) {
            start++;
        }
        while (start < end && is(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }
}
