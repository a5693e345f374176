package dev.surmise.lang.internal;

import dev.surmise.core.Printable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How names and strings are spelled. Whatever is not a plain word goes in double quotes. */
public final class Names {
    /** The letters among the characters that the grammar's LETTER allows. */
    private static final String LETTER = "[_$[\\p{L}&&[A-z\\u00B5\\u00C0-\\u167F\\u1E00-\\u1FFF\\u3041-\\uD7A3]]]";

    private static final Pattern BARE = Pattern.compile(LETTER + "[0-9" + LETTER + "]*");

    private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|[\"\\\\nrt])");
    private static final String ESCAPED = "\"\\\n\r\t";
    private static final String ESCAPE_LETTERS = "\"\\nrt";
    private static final int LONGEST_SHOWN = 60;

    private Names() {}

    /** The name as it is written in a specification. */
    public static String spell(String name) {
        return isWord(name) ? name : quote(name);
    }

    public static boolean isWord(String text) {
        return BARE.matcher(text).matches();
    }

    /** Escapes what cannot be seen, and what UTF-8 cannot hold. */
    public static String quote(String text) {
        return '"' + Printable.visible(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    /** The name that a word or a string stands for. */
    public static String read(String spelling) {
        if (spelling.length() < 2 || !spelling.startsWith("\"")) {
            return spelling;
        }
        return ESCAPE.matcher(spelling.substring(1, spelling.length() - 1))
                .replaceAll(it -> Matcher.quoteReplacement(String.valueOf(unescape(it.group(1)))));
    }

    /** What is left of a string's spelling without its valid escapes. */
    public static String withoutEscapes(String spelling) {
        return ESCAPE.matcher(spelling).replaceAll("");
    }

    /** A name or a piece of source for a message: in quotes, on one line, and short. */
    public static String show(String text) {
        String quoted = quote(text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "..." : text);
        return "'" + quoted.substring(1, quoted.length() - 1) + "'";
    }

    private static char unescape(String escape) {
        return escape.length() == 1
                ? ESCAPED.charAt(ESCAPE_LETTERS.indexOf(escape))
                : (char) Integer.parseInt(escape.substring(1), 16);
    }
}
