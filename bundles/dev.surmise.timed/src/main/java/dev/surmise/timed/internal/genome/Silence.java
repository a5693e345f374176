package dev.surmise.timed.internal.genome;

/** Runs a state through silent timeouts. A periodic one may fire for weeks on end, so whole cycles are skipped. */
final class Silence {
    /** A hypothesis that needs more is caught in a loop, or has cycles that hardly ever line up. */
    private static final int MOST_FIRINGS = 5000;

    private Silence() {}

    /** Takes each silent timeout that is due by a time, until another kind comes first. */
    static void pass(State state, long until) {
        State mark = state;
        for (int firings = 1; firings <= MOST_FIRINGS && state.due() <= until && state.isSilentNext(); firings++) {
            state.take(state.here().timeout(state.nextTimeout()).move(), state.due());
            if (firings > 2 && skipCycles(mark, state, until)) {
                mark = state.copy();
            } else if (firings > 1 && Integer.bitCount(firings) == 1) {
                // Brent's method: the mark moves ever more seldom, so a cycle of any length comes back to it.
                mark = state.copy();
            }
        }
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
