package dev.surmise.lang.internal;

import java.util.List;

/** The words that start a line of a block. */
public final class Keywords {
    public static final List<String> OF_AUTOMATON =
            List.of("system", "inputs", "outputs", "clocks", "initial", "accepting", "location", "scenario");
    public static final List<String> OF_REGEX =
            List.of("oracle", "mode", "accepts", "rejects", "match", "split", "replace");

    private Keywords() {}
}
