package dev.surmise.timed.internal.genome;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The guard of a timeout: a clock has reached a value, and so have any further ones. */
public record Deadline(int clock, long value, @Nullable Deadline further) {
    private static final Deadline AT_ONCE = new Deadline(0, 0, null);

    public static Deadline of(int clock, long value) {
        return value == 0 ? AT_ONCE : new Deadline(clock, value, null);
    }

    /** The deadline at which all of these have passed. */
    public static Deadline ofAll(List<Span> spans) {
        Deadline all = null;
        for (int i = spans.size() - 1; i >= 0; i--) {
            if (spans.get(i).from() > 0) {
                all = new Deadline(spans.get(i).clock(), spans.get(i).from(), all);
            }
        }
        return all == null ? AT_ONCE : all;
    }

    long time(long[] starts) {
        long time = starts[clock] + value;
        return further == null ? time : Math.max(time, further.time(starts));
    }

    public List<Span> spans() {
        List<Span> spans = new ArrayList<>();
        for (Deadline part = this; part != null && part.value > 0; part = part.further) {
            spans.add(new Span(part.clock, part.value, Span.FOREVER));
        }
        return spans;
    }
}
