package dev.surmise.lang.editing;

import java.util.Optional;

/** The class after {@code system}, or an input of a block that has one. */
public record JavaReference(String className, Optional<String> input, Span span) {}
