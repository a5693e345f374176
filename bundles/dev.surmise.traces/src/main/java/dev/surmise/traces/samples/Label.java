package dev.surmise.traces.samples;

/** What is known of a trace. */
public enum Label {
    /** The machine accepts it. */
    GOOD,
    /** The machine rejects it. Nothing says where it went wrong. */
    BAD,
    /** All went well until its last event, which is not allowed there, such as a call that threw. */
    FAILED
}
