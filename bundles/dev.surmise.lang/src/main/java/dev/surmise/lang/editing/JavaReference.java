package dev.surmise.lang.editing;

import java.util.Optional;

/** The class after {@code system} or {@code oracle}, an input of a block that has one, or an oracle's method. */
public record JavaReference(String className, Optional<String> input, Optional<String> method, Span span) {
    public JavaReference(String className, Optional<String> input, Span span) {
        this(className, input, Optional.empty(), span);
    }
}
