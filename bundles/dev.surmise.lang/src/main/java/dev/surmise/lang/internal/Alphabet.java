package dev.surmise.lang.internal;

import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The names that a block has to declare. */
public final class Alphabet {
    public static final String INPUTS = "inputs";
    public static final String OUTPUTS = "outputs";
    public static final String CLOCKS = "clocks";

    private Alphabet() {}

    /** For each list's keyword, the automaton's names and then those that only a scenario uses. */
    public static Map<String, Set<String>> of(Optional<TimedAutomaton> automaton, List<Scenario> scenarios) {
        Set<String> inputs = new LinkedHashSet<>();
        Set<String> outputs = new LinkedHashSet<>();
        Set<String> clocks = new LinkedHashSet<>();
        automaton.ifPresent(it -> {
            inputs.addAll(it.inputs());
            outputs.addAll(it.outputs());
            clocks.addAll(it.clocks());
        });
        scenarios.stream().flatMap(it -> it.steps().stream()).forEach(step -> {
            if (step instanceof Scenario.Input input) {
                inputs.add(input.name());
            } else if (step instanceof Scenario.Output output) {
                outputs.add(output.name());
            }
        });
        Map<String, Set<String>> lists = new LinkedHashMap<>();
        lists.put(INPUTS, inputs);
        lists.put(OUTPUTS, outputs);
        lists.put(CLOCKS, clocks);
        return lists;
    }
}
