package dev.surmise.traces.samples;

import java.util.Arrays;
import java.util.Objects;

/** One run's events, each as its index in the {@link Sample}'s alphabet. */
public final class Trace {
    private final Label label;
    private final char[] events;
    private final Origin origin;

    public Trace(Label label, int[] events, Origin origin) {
        this(label, narrowed(events), origin);
    }

    /** Takes the array over, and two bytes for each event, since a sample may hold 100 million. */
    public Trace(Label label, char[] events, Origin origin) {
        if (label == Label.FAILED && events.length == 0) {
            throw new IllegalArgumentException("A trace can only fail at an event.");
        }
        this.label = label;
        this.events = events;
        this.origin = origin;
    }

    private static char[] narrowed(int[] events) {
        char[] narrow = new char[events.length];
        for (int i = 0; i < events.length; i++) {
            narrow[i] = (char) Objects.checkIndex(events[i], Character.MAX_VALUE + 1);
        }
        return narrow;
    }

    public Label label() {
        return label;
    }

    public int length() {
        return events.length;
    }

    public int event(int index) {
        return events[index];
    }

    public Origin origin() {
        return origin;
    }

    /** Orders by events alone, as a dictionary does. */
    public int compareEvents(Trace other) {
        return Arrays.compare(events, other.events);
    }

    /** How many events the two have in common at their start. */
    public int sharedPrefix(Trace other) {
        int mismatch = Arrays.mismatch(events, other.events);
        return mismatch < 0 ? events.length : mismatch;
    }
}
