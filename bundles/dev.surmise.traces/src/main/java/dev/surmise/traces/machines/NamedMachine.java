package dev.surmise.traces.machines;

/** A state machine as a file holds it. */
public record NamedMachine(String name, StateMachine machine) {}
