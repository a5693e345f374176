package dev.surmise.lang;

import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.logs.Vocabulary;
import dev.surmise.worker.SystemSource;
import java.util.List;
import java.util.Optional;

/**
 * One {@code automaton} block of a specification.
 *
 * @param automaton empty if the block has no locations
 * @param inputs as declared, which a block without locations may do too
 */
public record AutomatonBlock(
        String name,
        Optional<SystemSource> system,
        Optional<TimedAutomaton> automaton,
        List<Scenario> scenarios,
        List<String> inputs,
        List<String> outputs) {
    public AutomatonBlock {
        scenarios = List.copyOf(scenarios);
        inputs = List.copyOf(inputs);
        outputs = List.copyOf(outputs);
    }

    public AutomatonBlock(
            String name, Optional<SystemSource> system, Optional<TimedAutomaton> automaton, List<Scenario> scenarios) {
        this(
                name,
                system,
                automaton,
                scenarios,
                automaton.map(TimedAutomaton::inputs).orElse(List.of()),
                automaton.map(TimedAutomaton::outputs).orElse(List.of()));
    }

    /** What the block says about a log's events: their names, and its program's unit. */
    public Vocabulary vocabulary() {
        return new Vocabulary(
                inputs,
                outputs,
                system.orElse(null) instanceof SystemSource.Program program ? program.unit() : Unit.NONE);
    }
}
