package dev.surmise.timed.logs;

import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a spec or a system knows about a log's events.
 *
 * @param unit of plain numbers, unless the user or the header names another
 */
public record Vocabulary(List<String> inputs, List<String> outputs, Unit unit) {
    public static final Vocabulary NONE = new Vocabulary(List.of(), List.of(), Unit.NONE);

    public Vocabulary {
        inputs = List.copyOf(inputs);
        outputs = List.copyOf(outputs);
    }

    public static Vocabulary of(Optional<TimedAutomaton> automaton, Unit unit) {
        return new Vocabulary(
                automaton.map(TimedAutomaton::inputs).orElse(List.of()),
                automaton.map(TimedAutomaton::outputs).orElse(List.of()),
                unit);
    }

    /** With the inputs that a running system has. */
    public Vocabulary withInputs(List<String> actual) {
        return new Vocabulary(
                Stream.concat(actual.stream(), inputs.stream()).distinct().toList(), outputs, unit);
    }
}
