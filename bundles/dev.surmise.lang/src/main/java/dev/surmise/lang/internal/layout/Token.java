package dev.surmise.lang.internal.layout;

import java.util.List;

/**
 * A word, symbol or comment. Printed values and parsed texts both become tokens, so that one {@link Layout} serves both.
 *
 * @param before the white space in front of it
 */
public record Token(String before, String text, Role role) {
    public static final Token END = new Token("", "", Role.END);

    /** A token with no more than the space that it needs. */
    public static Token of(String text, Role role) {
        return new Token(role.space(), text, role);
    }

    public static String join(List<Token> tokens) {
        StringBuilder text = new StringBuilder();
        tokens.forEach(token -> text.append(token.before).append(token.text));
        return text.toString();
    }

    /** The first line ending between these tokens, or a line feed. */
    public static String lineEnding(List<Token> tokens) {
        return tokens.stream()
                .filter(token -> token.breaks() > 0)
                .findFirst()
                .map(token -> token.before.contains("\r\n") ? "\r\n" : token.before.contains("\n") ? "\n" : "\r")
                .orElse("\n");
    }

    /** How many line endings come before it. */
    public int breaks() {
        return (int) (before + " ").lines().count() - 1;
    }

    public Token after(String space) {
        return new Token(space, text, role);
    }

    /** Its width on a line that is not padded. */
    int width() {
        return role.space().length() + text.length();
    }
}
