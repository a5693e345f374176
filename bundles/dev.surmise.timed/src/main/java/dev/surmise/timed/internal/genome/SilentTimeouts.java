package dev.surmise.timed.internal.genome;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs a state through silent timeouts. A periodic one may fire for weeks on end, so whole cycles are skipped. */
final class SilentTimeouts {
    /** A hypothesis that needs more has cycles that hardly ever line up. */
    private static final int MOST_FIRINGS = 100_000;

    /** Most waits end sooner, and need no bookkeeping. */
    private static final int FEW_FIRINGS = 2;

    /** The states after a timeout last fired, and after its latest firing whose number is a power of two (Brent's method). */
    private record Marks(State last, State anchor, int firings) {}

    private SilentTimeouts() {}

    /** Takes each silent timeout that is due by a time, until another kind comes first. */
    static void pass(State state, long until) {
        List<@Nullable Marks> marks = new ArrayList<>();
        for (int firings = 1; firings <= MOST_FIRINGS && state.due() <= until && state.isSilentNext(); firings++) {
            int timeout = state.nextTimeout();
            int key = timeout * state.genome().size() + state.location();
            state.take(state.here().timeout(timeout).move(), state.due());
            if (firings > FEW_FIRINGS) {
                while (marks.size() <= key) {
                    marks.add(null);
                }
                Marks known = marks.get(key);
                if (known != null && isStuck(known.anchor(), state)) {
                    return;
                } else if (known != null && !skipCycles(known.last(), state, until)) {
                    skipCycles(known.anchor(), state, until);
                }
                State now = state.copy();
                int count = known == null ? 1 : known.firings() + 1;
                marks.set(
                        key,
                        new Marks(now, known == null || Integer.bitCount(count) == 1 ? now : known.anchor(), count));
            }
        }
    }

    private static boolean isStuck(State mark, State state) {
        return state.now() == mark.now()
                && IntStream.range(0, state.genome().clocks())
                        .allMatch(clock -> state.value(clock) == mark.value(clock));
    }

    /** If the state has come round to the mark, goes on by as many cycles as change nothing but the time. */
    private static boolean skipCycles(State mark, State state, long until) {
        long period = state.now() - mark.now();
        if (state.location() != mark.location() || period == 0) {
            return false;
        }
        long[] starts = new long[state.genome().clocks()];
        state.storeStarts(starts, 0);
        long limit = until;
        for (int clock = 0; clock < starts.length; clock++) {
            if (state.value(clock) == mark.value(clock) + period) {
                limit = Math.min(limit, nextDeadline(state.genome(), clock, mark.value(clock), starts[clock]));
            } else if (state.value(clock) != mark.value(clock)) {
                return false;
            }
        }
        long skipped = Math.max(0, (limit - state.now()) / period - 1) * period;
        for (int clock = 0; clock < starts.length; clock++) {
            starts[clock] += state.value(clock) == mark.value(clock) ? skipped : 0;
        }
        state.load(state.location(), state.now() + skipped, starts, 0);
        return skipped > 0;
    }

    private static long nextDeadline(Genome genome, int clock, long value, long start) {
        return genome.locations().stream()
                .flatMap(location -> location.timeouts().stream())
                .flatMap(timeout -> timeout.deadline().spans().stream())
                .filter(span -> span.clock() == clock && span.from() >= value)
                .mapToLong(span -> start + span.from())
                .min()
                .orElse(State.NEVER);
    }
}
