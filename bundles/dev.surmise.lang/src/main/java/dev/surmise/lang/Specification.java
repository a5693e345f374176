package dev.surmise.lang;

import dev.surmise.core.Problem;
import java.util.List;

/** What a {@code .surmise} file without errors says. */
public record Specification(List<AutomatonBlock> automata, List<Problem> warnings) {
    public Specification {
        automata = List.copyOf(automata);
        warnings = List.copyOf(warnings);
    }
}
