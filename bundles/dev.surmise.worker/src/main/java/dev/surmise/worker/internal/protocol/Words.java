package dev.surmise.worker.internal.protocol;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns any text, even an empty one or half a surrogate pair, into one word of ASCII, and back. */
public final class Words {
    private static final char START = '\'';
    private static final char ESCAPE = '%';
    private static final int ESCAPE_LENGTH = 5;

    private Words() {}

    public static String encode(String text) {
        StringBuilder word = new StringBuilder().append(START);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c > ' ' && c <= '~' && c != ESCAPE) {
                word.append(c);
            } else {
                word.append(ESCAPE).append(HexFormat.of().toHexDigits(c));
            }
        }
        return word.toString();
    }

    public static String encodeAll(List<String> texts) {
        return texts.stream().map(Words::encode).collect(Collectors.joining(" "));
    }

    public static List<String> decodeAll(String line) {
        return line.isEmpty()
                ? List.of()
                : Stream.of(line.split(" ")).map(Words::decode).toList();
    }

    public static String decode(String word) {
        StringBuilder text = new StringBuilder();
        int i = 1;
        while (i < word.length()) {
            boolean escaped = word.charAt(i) == ESCAPE;
            text.append(escaped ? (char) HexFormat.fromHexDigits(word, i + 1, i + ESCAPE_LENGTH) : word.charAt(i));
            i += escaped ? ESCAPE_LENGTH : 1;
        }
        return text.toString();
    }
}
