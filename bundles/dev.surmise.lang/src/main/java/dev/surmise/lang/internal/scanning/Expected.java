package dev.surmise.lang.internal.scanning;

import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * What could come next where a text ends.
 *
 * @param words keywords and symbols
 * @param uses names that are declared elsewhere, and times
 * @param starts statements
 */
public record Expected(Set<String> words, Set<Use> uses, Set<Part.Type> starts) {
    Expected() {
        this(new LinkedHashSet<>(), EnumSet.noneOf(Use.class), EnumSet.noneOf(Part.Type.class));
    }
}
