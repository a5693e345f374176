package dev.surmise.lang.editing;

/** Replaces a span. The edits of one list are in the order of the text, do not overlap, and all count in the old text. */
public record Edit(Span span, String text) {}
