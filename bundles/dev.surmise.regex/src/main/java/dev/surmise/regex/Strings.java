package dev.surmise.regex;

import java.util.Locale;

/** Shows strings so that each character can be seen. */
public final class Strings {
    private Strings() {}

    /** A Java string literal in ASCII. */
    public static String quote(String text) {
        StringBuilder literal = new StringBuilder("\"");
        text.chars().forEach(c -> {
            int named = "\"\\\n\r\t".indexOf(c);
            if (named >= 0) {
                literal.append('\\').append("\"\\nrt".charAt(named));
            } else if (c < ' ' || c > '~') {
                literal.append(String.format(Locale.ROOT, "\\u%04x", c));
            } else {
                literal.append((char) c);
            }
        });
        return literal.append('"').toString();
    }
}
