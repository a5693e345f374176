package dev.surmise.timed.internal.zones;

import dev.surmise.timed.internal.genome.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A convex set of clock values, as a difference-bound matrix (Dill, 1989). Spans cut it in whole ticks, and constraints
 * in dense time. It is never empty, and always in its tightest form.
 */
public final class Zone {
    private static final long FREE = Long.MAX_VALUE / 4;

    /** One more than there are clocks: index 0 stands for the constant zero. */
    private final int size;

    /** At row a and column b, twice the most that a may exceed b by, less one if that bound is strict. */
    private final long[] bounds;

    private Zone(int size, long[] bounds) {
        this.size = size;
        this.bounds = bounds;
    }

    /** The point at which all clocks are zero. */
    public static Zone origin(int clocks) {
        return new Zone(clocks + 1, new long[(clocks + 1) * (clocks + 1)]);
    }

    /** All clock values. */
    public static Zone everything(int clocks) {
        return origin(clocks).freed(-1L);
    }

    /** All that any wait can lead to. */
    public Zone later() {
        long[] changed = bounds.clone();
        for (int clock = 1; clock < size; clock++) {
            changed[clock * size] = FREE;
        }
        return new Zone(size, changed);
    }

    /** All from which some wait leads here. */
    public Zone earlier() {
        long[] changed = bounds.clone();
        Arrays.fill(changed, 0, size, 0);
        return tightest(changed);
    }

    public Zone oneTickLater() {
        long[] changed = bounds.clone();
        for (int clock = 1; clock < size; clock++) {
            changed[clock * size] = sum(changed[clock * size], 2);
            changed[clock] -= 2;
        }
        return new Zone(size, changed);
    }

    /** The part in which all these spans hold, if there is any. */
    public Optional<Zone> within(List<Span> spans) {
        long[] changed = bounds.clone();
        for (Span span : spans) {
            int clock = span.clock() + 1;
            if (!tighten(changed, 0, clock, -2 * span.from())
                    || (span.to() != Span.FOREVER && !tighten(changed, clock, 0, 2 * (span.to() - 1)))) {
                return Optional.empty();
            }
        }
        return Optional.of(new Zone(size, changed));
    }

    /** The part in which a constraint holds, if there is any. */
    public Optional<Zone> where(Constraint constraint) {
        int a = constraint.upper() ? constraint.clock() + 1 : 0;
        int b = constraint.upper() ? 0 : constraint.clock() + 1;
        long bound = (constraint.upper() ? 2 : -2) * constraint.ticks() - (constraint.strict() ? 1 : 0);
        if (bounds[a * size + b] <= bound) {
            return Optional.of(this);
        }
        long[] changed = bounds.clone();
        return tighten(changed, a, b, bound) ? Optional.of(new Zone(size, changed)) : Optional.empty();
    }

    /** The lower bound of each clock, and its upper bound if it has one. */
    public List<Constraint> outline() {
        List<Constraint> outline = new ArrayList<>();
        for (int clock = 1; clock < size; clock++) {
            long below = bounds[clock];
            long above = bounds[clock * size];
            outline.add(new Constraint(clock - 1, false, (below & 1) != 0, -below >> 1));
            if (above != FREE) {
                outline.add(new Constraint(clock - 1, true, (above & 1) != 0, (above + 1) >> 1));
            }
        }
        return outline;
    }

    /** Lets the clocks whose bits are given have any value. */
    public Zone freed(long clocks) {
        long[] changed = bounds.clone();
        for (int clock = 1; clock < size; clock++) {
            if ((clocks >> (clock - 1) & 1) != 0) {
                free(changed, clock);
            }
        }
        return new Zone(size, changed);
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
        return tightest(blurred(ceilings, 2));
    }

    /**
     * The same in dense time. A clock that is past its ceiling also loses its ties to the others, which is Extra-M+ of
     * Behrmann, Bouyer, Larsen and Pelanek (2006).
     */
    public Zone blurredDensely(long[] ceilings) {
        long[] changed = blurred(ceilings, 1);
        for (int clock = 1; clock < size; clock++) {
            long past = -2 * ceilings[clock - 1] - 1;
            if (ceilings[clock - 1] >= 0 && bounds[clock] <= past) {
                free(changed, clock);
                changed[clock] = past;
            }
        }
        return tightest(changed);
    }

    /** A bound excludes a ceiling by lying beyond it: by 2 for a whole tick, or by 1 to be strict. */
    private long[] blurred(long[] ceilings, long beyond) {
        long[] changed = bounds.clone();
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                long above = a == 0 ? 0 : 2 * ceilings[a - 1];
                long below = b == 0 ? 0 : 2 * ceilings[b - 1];
                if (a != b && (above < 0 || below < 0)) {
                    changed[a * size + b] = a == 0 ? 0 : FREE;
                } else if (a != b && changed[a * size + b] > above) {
                    changed[a * size + b] = FREE;
                } else if (a != b && changed[a * size + b] < -below - beyond) {
                    changed[a * size + b] = -below - beyond;
                }
            }
        }
        return changed;
    }

    public boolean includes(Zone other) {
        for (int i = 0; i < bounds.length; i++) {
            if (other.bounds[i] > bounds[i]) {
                return false;
            }
        }
        return true;
    }

    private void free(long[] matrix, int clock) {
        for (int other = 0; other < size; other++) {
            matrix[clock * size + other] = FREE;
            matrix[other * size + clock] = matrix[other * size];
        }
        matrix[clock * size + clock] = 0;
    }

    private Zone tightest(long[] matrix) {
        for (int via = 0; via < size; via++) {
            shortenThrough(matrix, via, via, 0);
        }
        return new Zone(size, matrix);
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
        return one == FREE || other == FREE ? FREE : Math.min(FREE, one + other + (one & other & 1));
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
