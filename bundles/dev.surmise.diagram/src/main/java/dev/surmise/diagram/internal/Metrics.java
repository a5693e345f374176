package dev.surmise.diagram.internal;

import dev.surmise.diagram.Phrase;
import java.util.List;

/** The room that text needs in Helvetica, or in Arial, which has the same widths. No font is loaded for it. */
final class Metrics {
    static final double ROW_HEIGHT = 16;

    /** Hundredths of the font size, from the space to the tilde. */
    private static final int[] ASCII = {
        28, 28, 36, 56, 56, 89, 67, 20, 34, 34, 39, 59, 28, 34, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 28, 28,
                59, 59, 59, 56,
        102, 67, 67, 73, 73, 67, 62, 78, 73, 28, 50, 67, 56, 84, 73, 78, 67, 78, 73, 67, 62, 73, 67, 95, 67, 67, 62, 28,
                28, 28, 47, 56,
        34, 56, 56, 50, 56, 56, 28, 56, 56, 23, 23, 50, 23, 84, 56, 56, 56, 56, 34, 50, 28, 56, 50, 73, 50, 50, 50, 34,
                26, 34, 59
    };

    private static final int OTHER = 80;
    private static final int IDEOGRAPH = 125;
    private static final int FIRST_IDEOGRAPH = 0x2600;
    private static final int EXTRA_IF_BOLD = 6;

    private Metrics() {}

    /** With spaces between the phrases. */
    static double width(List<Phrase> phrases) {
        int hundredths = ASCII[0] * Math.max(0, phrases.size() - 1);
        for (Phrase phrase : phrases) {
            int extra = phrase.face() == Phrase.Face.BOLD ? EXTRA_IF_BOLD : 0;
            hundredths +=
                    phrase.text().codePoints().map(it -> width(it) + extra).sum();
        }
        return Math.ceil(hundredths / 100.0 * Phrase.SIZE);
    }

    private static int width(int character) {
        if (character <= '~') {
            return ASCII[character - ' '];
        }
        return character < FIRST_IDEOGRAPH ? OTHER : IDEOGRAPH;
    }
}
