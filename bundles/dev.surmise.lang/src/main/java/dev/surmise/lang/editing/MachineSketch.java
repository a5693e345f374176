package dev.surmise.lang.editing;

import dev.surmise.traces.machines.NamedMachine;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What is whole of a state machine that may be half typed, and where it stands in the text. If no location is initial,
 * the first stands in.
 *
 * @param locations each from its first keyword to its closing brace
 * @param edges parallel to the machine's edges
 */
public record MachineSketch(
        NamedMachine named, Span whole, Span nameSpan, Map<String, Span> locations, List<Span> edges) {
    public MachineSketch {
        locations = Collections.unmodifiableMap(new LinkedHashMap<>(locations));
        edges = List.copyOf(edges);
    }
}
