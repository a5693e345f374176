package dev.surmise.regex.internal.probing;

/** How far a pattern is tested. */
public enum Depth {
    /** What a person has patience for: its edits, or a few likely faults if it has none. */
    BRIEF,
    LIKELY,
    THOROUGH
}
