package dev.surmise.lang.comparison;

import dev.surmise.lang.Specification;
import dev.surmise.regex.Regex;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.traces.machines.StateMachine;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One side of a comparison: its timed automata, state machines and regexes, by name.
 *
 * @param label what a report calls it
 */
public record Version(
        String label,
        Map<String, TimedAutomaton> automata,
        Map<String, StateMachine> machines,
        Map<String, Regex> regexes) {
    public Version {
        automata = Collections.unmodifiableMap(new LinkedHashMap<>(automata));
        machines = Collections.unmodifiableMap(new LinkedHashMap<>(machines));
        regexes = Collections.unmodifiableMap(new LinkedHashMap<>(regexes));
    }

    public Version(String label, Map<String, TimedAutomaton> automata, Map<String, Regex> regexes) {
        this(label, automata, Map.of(), regexes);
    }

    /** A block without locations or without a pattern has no behaviour yet, and is left out. */
    public static Version of(String label, Specification specification) {
        Map<String, TimedAutomaton> automata = new LinkedHashMap<>();
        Map<String, Regex> regexes = new LinkedHashMap<>();
        specification.automata().forEach(block -> block.automaton().ifPresent(it -> automata.put(block.name(), it)));
        specification.regexes().forEach(block -> block.regex().ifPresent(it -> regexes.put(block.name(), it)));
        Map<String, StateMachine> machines = new LinkedHashMap<>();
        specification.machines().forEach(block -> machines.put(block.name(), block.machine()));
        return new Version(label, automata, machines, regexes);
    }
}
