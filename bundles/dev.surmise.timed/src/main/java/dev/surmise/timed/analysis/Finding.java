package dev.surmise.timed.analysis;

import dev.surmise.core.time.Time;
import java.util.List;
import java.util.Map;

/** Something in an automaton that its author cannot have meant. Edges are given by their place in its list. */
public sealed interface Finding {
    /** Two edges for one input are both enabled at these clock values, where the first wins. */
    record Overlap(int first, int second, Map<String, Time> clocks) implements Finding {}

    /** No clock values satisfy an edge's guard. */
    record Contradiction(int edge) implements Finding {}

    /** The location is reached, but never with clock values at which this edge could be taken. */
    record NeverEnabled(int edge) implements Finding {}

    /**
     * No run reaches a location.
     *
     * @param byTime whether edges do lead there, and only their guards keep runs out
     */
    record Unreachable(String location, boolean byTime) implements Finding {}

    /** These timed edges can follow each other for ever while no time passes. */
    record OutputLoop(List<Integer> edges) implements Finding {}
}
