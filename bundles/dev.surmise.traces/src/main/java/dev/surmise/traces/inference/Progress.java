package dev.surmise.traces.inference;

import dev.surmise.traces.machines.StateMachine;

/**
 * The best machine so far.
 *
 * @param tried how many machines the search has scored
 */
public record Progress(StateMachine best, long tried) {}
