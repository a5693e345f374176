package dev.surmise.diagram;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Text in one style, on one line. What cannot be seen is spelled as an escape. */
public record Phrase(String text, Ink ink, Face face) {
    /** The height of the font, in the units of a scene. */
    public static final int SIZE = 13;

    private static final Pattern UNSEEN = Pattern.compile("[\\p{C}\\p{Z}&&[^ ]]");

    /** The cut of the font. */
    public enum Face {
        PLAIN,
        BOLD,
        ITALIC
    }

    public Phrase {
        text = visible(text);
    }

    public static String visible(String text) {
        return UNSEEN.matcher(text).replaceAll(it -> Matcher.quoteReplacement(escape(it.group())));
    }

    public static String join(List<Phrase> phrases) {
        return phrases.stream().map(Phrase::text).collect(Collectors.joining(" "));
    }

    private static String escape(String character) {
        return switch (character) {
            case "\n" -> "\\n";
            case "\r" -> "\\r";
            case "\t" -> "\\t";
            default ->
                character
                        .chars()
                        .mapToObj(unit -> String.format("\\u%04X", unit))
                        .collect(Collectors.joining());
        };
    }
}
