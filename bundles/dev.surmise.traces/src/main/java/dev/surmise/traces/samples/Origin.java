package dev.surmise.traces.samples;

/** Where a user finds a trace again. */
@FunctionalInterface
public interface Origin {
    /** The place of one event, such as {@code calls.csv:12}. The trace's length stands for its end. */
    String of(int index);
}
