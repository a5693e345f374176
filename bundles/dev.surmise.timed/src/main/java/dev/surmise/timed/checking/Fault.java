package dev.surmise.timed.checking;

import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Scenario;
import java.util.Optional;

/**
 * A run in which a system leaves its automaton.
 *
 * @param expected what the automaton does; as a scenario, it fails on the system
 * @param happened what the system did with the same inputs
 * @param remedy the one change at the place that makes the automaton agree with all tests, if there is just one
 */
public record Fault(Place place, Scenario expected, Scenario happened, Optional<Remedy> remedy) {
    /** An edge to have at a place, or none. */
    public record Remedy(Optional<Edge> edge) {}
}
