package dev.surmise.lang.internal.scanning;

import java.util.Locale;

/** What a lexeme stands for, in its place. */
public enum Use {
    AUTOMATON,
    REGEX,
    GRAMMAR,
    RULE,
    INPUT,
    OUTPUT,
    CLOCK,
    LOCATION,
    SCENARIO,
    KEYWORD,
    INPUT_MARK,
    OUTPUT_MARK,
    CLASS,
    METHOD,
    PATTERN,
    UNIT,
    TIME,
    OTHER;

    /** Whether it is a name that a specification declares. */
    public boolean isName() {
        return compareTo(SCENARIO) <= 0;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** What follows such a name in an edge or a scenario. */
    public String mark() {
        return this == INPUT ? "?" : this == OUTPUT ? "!" : "";
    }
}
