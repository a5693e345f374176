package dev.surmise.timed.checking;

/** The part of an automaton that a test exercises, or that a fault is put down to. */
public sealed interface Place {
    /** An edge, by its place in the automaton's list. */
    record OnEdge(int edge) implements Place {}

    /** An input for which a location has no enabled edge. */
    record Ignoring(String location, String input) implements Place {}

    /** A location, while it waits. */
    record Waiting(String location) implements Place {}
}
