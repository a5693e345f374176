package dev.surmise.diagram;

import dev.surmise.core.Printable;
import java.util.List;
import java.util.stream.Collectors;

/** Text in one style, on one line. What cannot be seen is spelled as an escape. */
public record Phrase(String text, Ink ink, Face face) {
    /** The height of the font, in the units of a scene. */
    public static final int SIZE = 13;

    /** The cut of the font. */
    public enum Face {
        PLAIN,
        BOLD,
        ITALIC
    }

    public Phrase {
        text = Printable.visible(text);
    }

    public static String join(List<Phrase> phrases) {
        return phrases.stream().map(Phrase::text).collect(Collectors.joining(" "));
    }
}
