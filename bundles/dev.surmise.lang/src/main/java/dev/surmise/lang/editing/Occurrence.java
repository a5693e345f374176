package dev.surmise.lang.editing;

/** A place where a name is declared or used. */
public record Occurrence(Span span, boolean declaration) {}
