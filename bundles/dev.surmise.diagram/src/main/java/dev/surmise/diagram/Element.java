package dev.surmise.diagram;

/** A node or a link of a {@link Graph}, by its index. */
public record Element(Kind kind, int index) {
    /** Which list the index is for. */
    public enum Kind {
        NODE,
        LINK
    }

    public static Element node(int index) {
        return new Element(Kind.NODE, index);
    }

    public static Element link(int index) {
        return new Element(Kind.LINK, index);
    }
}
