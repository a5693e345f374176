package dev.surmise.lang.internal;

import dev.surmise.core.Printable;
import dev.surmise.lang.editing.Span;
import dev.surmise.regex.Mode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How patterns and modes are spelled. Between slashes, {@code \/} is a slash and all else stands for itself. */
public final class Patterns {
    /** In the order of {@link Mode}. */
    public static final List<String> MODES = List.of("matches", "find", "lookingAt");

    private static final Pattern PAIR = Pattern.compile("(?s)\\\\(.)");

    private Patterns() {}

    /** Between slashes where that reads back as the same pattern, and else as a string. */
    public static String spell(String pattern) {
        String slashed = "/" + pattern.replace("/", "\\/") + "/";
        boolean fits = !pattern.isEmpty()
                && !pattern.startsWith("*")
                && Printable.visible(pattern).equals(pattern)
                && isClosed(slashed);
        return fits ? slashed : Names.quote(pattern);
    }

    /** The pattern that a literal of either kind stands for. */
    public static String read(String literal) {
        if (!literal.startsWith("/")) {
            return Names.read(literal);
        }
        return PAIR.matcher(literal.substring(1, literal.length() - 1))
                .replaceAll(it -> it.group(1).equals("/") ? "/" : "$0");
    }

    /** Whether the first slash without a backslash, after the opening one, is the last character. */
    public static boolean isClosed(String slashed) {
        String plain = PAIR.matcher(slashed).replaceAll("_");
        return plain.indexOf('/', 1) == plain.length() - 1;
    }

    /** Where in a literal the pattern's character with this index is written. Past the end, the closing mark. */
    public static Span place(String literal, int index) {
        boolean slashed = literal.startsWith("/");
        int offset = 1;
        boolean escaped = false;
        for (int i = 0; ; i++) {
            boolean backslash = !escaped && literal.charAt(offset) == '\\';
            int length = 1;
            if (backslash && (!slashed || literal.charAt(offset + 1) == '/')) {
                length = literal.charAt(offset + 1) == 'u' ? 6 : 2;
            }
            if (i == index || offset == literal.length() - 1) {
                return new Span(offset, Math.max(length, Character.charCount(literal.codePointAt(offset))));
            }
            escaped = backslash && length == 1;
            offset += length;
        }
    }

    public static String spell(Mode mode) {
        return MODES.get(List.of(Mode.values()).indexOf(mode));
    }

    public static Optional<Mode> mode(String word) {
        return Stream.of(Mode.values()).filter(it -> spell(it).equals(word)).findFirst();
    }
}
