package dev.surmise.diagram;

import java.util.List;
import java.util.stream.Stream;

/** How an element differs from an earlier graph. Each has a sign, so that colour is not the only signal. */
public enum Change {
    NONE("", Ink.LINE),
    NEW("+", Ink.NEW),
    CHANGED("~", Ink.CHANGED),
    REMOVED("\u2212", Ink.REMOVED);

    private final String sign;
    private final Ink ink;

    Change(String sign, Ink ink) {
        this.sign = sign;
        this.ink = ink;
    }

    public Ink ink() {
        return ink;
    }

    /** The phrases after this change's sign, and faded if they are removed. */
    public List<Phrase> mark(List<Phrase> phrases) {
        return this == NONE
                ? phrases
                : Stream.concat(
                                Stream.of(new Phrase(sign, ink, Phrase.Face.BOLD)),
                                phrases.stream()
                                        .map(it -> this == REMOVED ? new Phrase(it.text(), ink, it.face()) : it))
                        .toList();
    }
}
