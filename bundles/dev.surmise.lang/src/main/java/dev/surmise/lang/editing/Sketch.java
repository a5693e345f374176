package dev.surmise.lang.editing;

import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.worker.SystemSource;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is whole of a block that may be half typed, and where it stands in the text.
 *
 * @param automaton empty without locations; if none is initial, the first stands in
 * @param locations each from its first keyword to its closing brace
 * @param edges parallel to the automaton's edges
 */
public record Sketch(
        String name,
        Span whole,
        Span nameSpan,
        Optional<SystemSource> system,
        Optional<TimedAutomaton> automaton,
        Map<String, Span> locations,
        List<Span> edges,
        List<PlacedScenario> scenarios) {
    public Sketch {
        locations = Collections.unmodifiableMap(new LinkedHashMap<>(locations));
        edges = List.copyOf(edges);
        scenarios = List.copyOf(scenarios);
    }

    /** A scenario, and the place of each of its steps. */
    public record PlacedScenario(Scenario scenario, Span whole, List<Span> steps) {
        public PlacedScenario {
            steps = List.copyOf(steps);
        }
    }
}
