package dev.surmise.traces.samples;

import java.util.List;

/**
 * Traces over one set of events. A trace that happened twice is listed twice.
 *
 * @param alphabet the events' names, each once
 */
public record Sample(List<String> alphabet, List<Trace> traces) {
    public Sample {
        alphabet = List.copyOf(alphabet);
        traces = List.copyOf(traces);
    }
}
