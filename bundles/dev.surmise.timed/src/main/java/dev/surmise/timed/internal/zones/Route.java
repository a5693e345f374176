package dev.surmise.timed.internal.zones;

import dev.surmise.timed.internal.genome.Span;
import dev.surmise.timed.internal.observation.Stimulus;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A way through an automaton, step by step, whose times are still open.
 *
 * @param input the step's input, or {@link Stimulus#NO_INPUT} for a timeout
 */
public record Route(@Nullable Route before, Moment moment, int input, long resets) {
    /** The time of one step may be at most this much after that of another. Step 0 is the start. */
    private record Limit(int step, int other, long most) {}

    /** The earliest test that takes this way. It waits for no more than it must. */
    public List<Stimulus> test() {
        Deque<Route> reversed = new ArrayDeque<>();
        for (Route step = this; step != null; step = step.before) {
            reversed.addFirst(step);
        }
        List<Route> steps = List.copyOf(reversed);
        long[] times = earliestTimes(steps.size() + 1, limits(steps));
        return IntStream.range(0, steps.size())
                .mapToObj(i ->
                        new Stimulus(times[i + 1] - times[i], 1, steps.get(i).input()))
                .filter(step -> step.hasInput() || step.delay() > 0)
                .toList();
    }

    private static List<Limit> limits(List<Route> steps) {
        List<Limit> limits = new ArrayList<>();
        int[] lastReset = new int[Long.SIZE];
        for (int step = 1; step <= steps.size(); step++) {
            Route route = steps.get(step - 1);
            limits.add(new Limit(step - 1, step, route.moment.waited() == Moment.Wait.SOME ? -1 : 0));
            if (route.moment.waited() == Moment.Wait.NONE) {
                limits.add(new Limit(step, step - 1, 0));
            }
            for (Span span : route.moment.conditions()) {
                limits.add(new Limit(lastReset[span.clock()], step, -span.from()));
                if (span.to() != Span.FOREVER) {
                    limits.add(new Limit(step, lastReset[span.clock()], span.to() - 1));
                }
            }
            for (long clocks = route.resets; clocks != 0; clocks &= clocks - 1) {
                lastReset[Long.numberOfTrailingZeros(clocks)] = step;
            }
        }
        return limits;
    }

    /** Bellman-Ford, forwards and backwards in turn, as most limits link neighbours. */
    private static long[] earliestTimes(int count, List<Limit> limits) {
        long[] times = new long[count];
        for (int pass = 0; pass <= count; pass++) {
            boolean changed = false;
            for (int i = 0; i < limits.size(); i++) {
                Limit limit = limits.get(pass % 2 == 0 ? i : limits.size() - 1 - i);
                if (times[limit.step()] - limit.most() > times[limit.other()]) {
                    times[limit.other()] = times[limit.step()] - limit.most();
                    changed = true;
                }
            }
            if (!changed) {
                return times;
            }
        }
        throw new IllegalStateException("A route through zones has no times.");
    }

    // A route may be thousands of steps long, too deep for the generated methods.
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
