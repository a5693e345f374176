package dev.surmise.traces.machines;

import java.util.List;
import java.util.OptionalLong;

/**
 * A deterministic automaton without time. It accepts a trace that follows its edges from the initial state to an
 * accepting one.
 */
public record StateMachine(String initial, List<State> states, List<Edge> edges) {
    public StateMachine {
        states = List.copyOf(states);
        edges = List.copyOf(edges);
    }

    /** A place between two events, where a trace may end if it is accepting. */
    public record State(String name, boolean accepting) {}

    /**
     * An event that a state allows.
     *
     * @param traffic how often good traces took it, where that is known
     */
    public record Edge(String from, String event, String to, OptionalLong traffic) {
        /** The most digits that traffic may have in a file. */
        public static final int TRAFFIC_DIGITS = 18;
    }
}
