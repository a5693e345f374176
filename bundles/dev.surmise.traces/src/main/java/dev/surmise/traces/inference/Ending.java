package dev.surmise.traces.inference;

/** Why an inference has stopped. */
public enum Ending {
    /** The score no longer got better. */
    SETTLED,
    /** It still did when the time limit came, or without one the most effort that a search makes. */
    TIME_LIMIT,
    CANCELLED
}
