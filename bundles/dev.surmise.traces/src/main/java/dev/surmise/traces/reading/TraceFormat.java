package dev.surmise.traces.reading;

/** How a file holds its traces. */
public enum TraceFormat {
    LINES("one trace a line"),
    ABBADINGO("Abbadingo"),
    CSV("CSV"),
    JSONL("JSON Lines"),
    EVENTS("one event a line"),
    /** Any text, from which a regex picks the events. */
    TEXT("a text log");

    private final String description;

    TraceFormat(String description) {
        this.description = description;
    }

    /** Fits after "Read as". */
    public String description() {
        return description;
    }

    /** Whether a user can choose its columns. */
    public boolean hasColumns() {
        return this == CSV || this == JSONL;
    }
}
