package dev.surmise.timed.logs;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.AbstractList;
import java.util.Objects;

/** Instants as the times since the earliest of them, in 12 bytes each. */
final class SinceEarliest extends AbstractList<Time> {
    private final long[] seconds;
    private final int[] nanos;
    private Instant earliest = Instant.MAX;
    private int size;

    SinceEarliest(int capacity) {
        seconds = new long[capacity];
        nanos = new int[capacity];
    }

    void append(Instant instant) {
        earliest = instant.isBefore(earliest) ? instant : earliest;
        seconds[size] = instant.getEpochSecond();
        nanos[size++] = instant.getNano();
    }

    @Override
    public Time get(int index) {
        Objects.checkIndex(index, size);
        return Time.of(
                BigDecimal.valueOf(seconds[index] - earliest.getEpochSecond())
                        .add(BigDecimal.valueOf((long) nanos[index] - earliest.getNano(), 9)),
                Unit.SECONDS);
    }

    @Override
    public int size() {
        return size;
    }
}
