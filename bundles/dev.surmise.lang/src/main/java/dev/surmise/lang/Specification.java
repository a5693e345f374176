package dev.surmise.lang;

import dev.surmise.core.Problem;
import java.util.List;

/** What a {@code .surmise} file without errors says. */
public record Specification(List<AutomatonBlock> automata, List<RegexBlock> regexes, List<Problem> warnings) {
    public Specification {
        automata = List.copyOf(automata);
        regexes = List.copyOf(regexes);
        warnings = List.copyOf(warnings);
    }
}
