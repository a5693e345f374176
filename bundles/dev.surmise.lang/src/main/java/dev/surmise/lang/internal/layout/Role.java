package dev.surmise.lang.internal.layout;

/** What a token means for the layout. */
public enum Role {
    /** The first token of a block. */
    AUTOMATON,
    /** The first token of a system line, a list of names, or a line of a regex block. */
    HEADER,
    /** The first token of a location. */
    LOCATION,
    /** The first token of a scenario. */
    SCENARIO,
    /** The first token of an edge. */
    EDGE,
    /** The {@code when} of an edge, unless the edge starts with it. */
    GUARD,
    /** The {@code reset} of an edge. */
    RESET,
    /** The arrow of an edge. */
    TARGET,
    /** The {@code seen} of an edge. */
    TRAFFIC,
    /** A name after a comma in a list, which a long line may wrap before. */
    ITEM,
    /** The start of an input or a wait in a scenario, which a long line may wrap before. */
    STEP,
    /** An output in a scenario. It stays with the step before it if it can. */
    REPLY,
    OPEN,
    CLOSE,
    /** Has no space before it. */
    ATTACHED,
    WORD,
    COMMENT,
    /** An empty token, which holds the white space at the end of a file. */
    END;

    boolean startsStatement() {
        return compareTo(EDGE) <= 0;
    }

    /** Whether it starts a part of an edge that lines up with the same part of other edges. */
    public boolean startsColumn() {
        return this == GUARD || this == RESET || this == TARGET || this == TRAFFIC;
    }

    boolean startsStep() {
        return this == STEP || this == REPLY;
    }

    boolean mayWrap() {
        return this == ITEM || startsStep();
    }

    /** The white space before it on a line that is not padded. */
    public String space() {
        return this == ATTACHED ? "" : " ";
    }
}
