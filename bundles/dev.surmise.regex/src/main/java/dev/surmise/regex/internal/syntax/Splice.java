package dev.surmise.regex.internal.syntax;

/** Text to put in place of a stretch of a pattern. */
public record Splice(int start, int end, String text) {
    public static Splice of(Node node, String text) {
        return new Splice(node.start(), node.end(), text);
    }

    public String applyTo(String pattern) {
        return pattern.substring(0, start) + text + pattern.substring(end);
    }
}
