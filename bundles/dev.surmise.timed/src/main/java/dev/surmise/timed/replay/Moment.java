package dev.surmise.timed.replay;

import dev.surmise.core.time.Time;

/**
 * One thing that happens in a replay.
 *
 * @param at the time since the start
 * @param text the step as a scenario spells it, or what the system did instead
 */
public record Moment(Time at, Kind kind, String text) {
    /** Who acts, and whether the scenario says so. */
    public enum Kind {
        /** An input or a wait is about to begin. */
        STEP,
        /** The system shows the output that the scenario has here. */
        EXPECTED,
        /** The system shows an output that the scenario does not have here. */
        UNEXPECTED,
        /** The system does not show the output that the scenario has here. */
        MISSING
    }
}
