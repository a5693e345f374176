package dev.surmise.lang.editing;

import java.util.List;

/** An entry of the outline. */
public record Symbol(String name, String detail, Kind kind, Span whole, Span nameSpan, List<Symbol> children) {
    public Symbol {
        children = List.copyOf(children);
    }

    /** What the entry stands for. */
    public enum Kind {
        AUTOMATON,
        /** A {@code system} or {@code oracle} line. */
        SYSTEM,
        INPUT,
        OUTPUT,
        CLOCK,
        LOCATION,
        EDGE,
        SCENARIO,
        REGEX,
        EXAMPLE,
        GRAMMAR,
        RULE
    }
}
