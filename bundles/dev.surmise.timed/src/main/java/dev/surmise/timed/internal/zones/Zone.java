package dev.surmise.timed.internal.zones;

import dev.surmise.timed.internal.genome.Span;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A convex set of clock values, as a difference-bound matrix (Dill, 1989). Time is whole ticks, so no bound is strict.
 * It is never empty, and always in its tightest form.
 */
public final class Zone {
    private static final long FREE = Long.MAX_VALUE / 4;

    /** One more than there are clocks: index 0 stands for the constant zero. */
    private final int size;

    /** At row a and column b, the most that a may exceed b by. */
    private final long[] bounds;

    private Zone(int size, long[] bounds) {
        this.size = size;
        this.bounds = bounds;
    }

    /** The point at which all clocks are zero. */
    public static Zone origin(int clocks) {
        return new Zone(clocks + 1, new long[(clocks + 1) * (clocks + 1)]);
    }

    /** All that any wait can lead to. */
    public Zone later() {
        long[] changed = bounds.clone();
        for (int clock = 1; clock < size; clock++) {
            changed[clock * size] = FREE;
        }
        return new Zone(size, changed);
    }

    public Zone oneTickLater() {
        long[] changed = bounds.clone();
        for (int clock = 1; clock < size; clock++) {
            changed[clock * size] = sum(changed[clock * size], 1);
            changed[clock]--;
        }
        return new Zone(size, changed);
    }

    /** The part in which all these spans hold, if there is any. */
    public Optional<Zone> within(List<Span> spans) {
        long[] changed = bounds.clone();
        for (Span span : spans) {
            int clock = span.clock() + 1;
            if (!tighten(changed, 0, clock, -span.from())
                    || (span.to() != Span.FOREVER && !tighten(changed, clock, 0, span.to() - 1))) {
                return Optional.empty();
            }
        }
        return Optional.of(new Zone(size, changed));
    }

    /** Sets the clocks to zero whose bits are given. */
    public Zone reset(long clocks) {
        long[] changed = bounds.clone();
        for (int clock = 1; clock < size; clock++) {
            if ((clocks >> (clock - 1) & 1) != 0) {
                for (int other = 0; other < size; other++) {
                    changed[clock * size + other] = changed[other];
                    changed[other * size + clock] = changed[other * size];
                }
                changed[clock * size + clock] = 0;
            }
        }
        return new Zone(size, changed);
    }

    /** Forgets what no guard can see, so that there are finitely many zones. A negative ceiling marks an unread clock. */
    public Zone blurred(long[] ceilings) {
        long[] changed = bounds.clone();
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                long above = a == 0 ? 0 : ceilings[a - 1];
                long below = b == 0 ? 0 : ceilings[b - 1];
                if (a != b && (above < 0 || below < 0)) {
                    changed[a * size + b] = a == 0 ? 0 : FREE;
                } else if (a != b && changed[a * size + b] > above) {
                    changed[a * size + b] = FREE;
                } else if (a != b && changed[a * size + b] < -below - 1) {
                    changed[a * size + b] = -below - 1;
                }
            }
        }
        for (int via = 0; via < size; via++) {
            shortenThrough(changed, via, via, 0);
        }
        return new Zone(size, changed);
    }

    public boolean includes(Zone other) {
        for (int i = 0; i < bounds.length; i++) {
            if (other.bounds[i] > bounds[i]) {
                return false;
            }
        }
        return true;
    }

    private boolean tighten(long[] matrix, int a, int b, long bound) {
        if (sum(matrix[b * size + a], bound) < 0) {
            return false;
        }
        if (bound < matrix[a * size + b]) {
            shortenThrough(matrix, a, b, bound);
        }
        return true;
    }

    private void shortenThrough(long[] matrix, int from, int to, long bound) {
        for (int a = 0; a < size; a++) {
            long into = sum(matrix[a * size + from], bound);
            for (int b = 0; b < size; b++) {
                matrix[a * size + b] = Math.min(matrix[a * size + b], sum(into, matrix[to * size + b]));
            }
        }
    }

    private static long sum(long one, long other) {
        return one == FREE || other == FREE ? FREE : Math.min(FREE, one + other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Zone zone && Arrays.equals(bounds, zone.bounds);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bounds);
    }
}
