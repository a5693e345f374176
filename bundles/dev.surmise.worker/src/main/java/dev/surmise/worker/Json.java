package dev.surmise.worker;

import java.util.HexFormat;

/** Writes JSON strings in ASCII, which no reader can decode wrongly, and which can hold half a surrogate pair. */
public final class Json {
    private static final String SHORT_ESCAPES = "\"\\\n\r\t";

    private Json() {}

    public static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int escape = SHORT_ESCAPES.indexOf(c);
            if (escape >= 0) {
                json.append('\\').append("\"\\nrt".charAt(escape));
            } else if (c < ' ' || c > '~') {
                json.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                json.append(c);
            }
        }
        return json.append('"').toString();
    }
}
