package dev.surmise.lang;

import dev.surmise.core.Problem;
import dev.surmise.testgen.Grammar;
import dev.surmise.traces.machines.NamedMachine;
import java.util.List;

/**
 * What a {@code .surmise} file without errors says.
 *
 * @param automata the timed ones
 * @param machines the blocks that have an accepting location
 */
public record Specification(
        List<AutomatonBlock> automata,
        List<NamedMachine> machines,
        List<RegexBlock> regexes,
        List<Grammar> grammars,
        List<Problem> warnings) {
    public Specification {
        automata = List.copyOf(automata);
        machines = List.copyOf(machines);
        regexes = List.copyOf(regexes);
        grammars = List.copyOf(grammars);
        warnings = List.copyOf(warnings);
    }

    /** One without grammars. */
    public Specification(
            List<AutomatonBlock> automata,
            List<NamedMachine> machines,
            List<RegexBlock> regexes,
            List<Problem> warnings) {
        this(automata, machines, regexes, List.of(), warnings);
    }
}
