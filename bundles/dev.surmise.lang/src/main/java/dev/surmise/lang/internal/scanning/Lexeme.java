package dev.surmise.lang.internal.scanning;

import dev.surmise.lang.editing.Span;
import dev.surmise.lang.internal.Names;

/** A word, string, time or symbol. {@link Scanner} finds its use, which then stays. */
public final class Lexeme {
    private final String text;
    private final int start;
    private final boolean startsLine;
    final boolean canBeName;
    Use use;
    boolean declares;

    Lexeme(String text, int start, boolean startsLine, boolean canBeName, Use use) {
        this.text = text;
        this.start = start;
        this.startsLine = startsLine;
        this.canBeName = canBeName;
        this.use = use;
    }

    /** As it is written. It is empty at the end of the file. */
    public String text() {
        return text;
    }

    public String name() {
        return Names.read(text);
    }

    public boolean is(String spelling) {
        return text.equals(spelling);
    }

    public boolean isKeyword(String keyword) {
        return use == Use.KEYWORD && is(keyword);
    }

    public int start() {
        return start;
    }

    public int end() {
        return start + text.length();
    }

    public Span span() {
        return new Span(start, text.length());
    }

    public Use use() {
        return use;
    }

    public boolean declares() {
        return declares;
    }

    public boolean startsLine() {
        return startsLine;
    }
}
