package dev.surmise.traces.internal.learning;

import dev.surmise.traces.machines.TransitionTable;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Adds to a machine the edges that traces lack, in one pass and with no search. */
final class Extension {
    /** So many events after a new edge decide where it leads. */
    private static final int LOOKAHEAD = 200;

    private final TransitionTable start;
    private final List<int[]> next = new ArrayList<>();
    private final BitSet accepting = new BitSet();

    Extension(TransitionTable start) {
        this.start = start;
        for (int state = 0; state < start.states(); state++) {
            int from = state;
            next.add(IntStream.range(0, start.symbols())
                    .map(symbol -> start.next(from, symbol))
                    .toArray());
            accepting.set(state, start.accepting(state));
        }
    }

    /** Takes back that a trace ends where it does. */
    void refuseEnd(Trace trace) {
        if (start.accepts(trace)) {
            accepting.clear(start.after(trace, trace.length()));
        }
    }

    /** Lets a good trace through, or a failed one up to its last event. */
    void allow(Trace trace) {
        int state = 0;
        for (int i = 0; i < trace.length() - (trace.label() == Label.FAILED ? 1 : 0); i++) {
            int[] row = next.get(state);
            if (row[trace.event(i)] < 0) {
                row[trace.event(i)] = target(trace, i);
            }
            state = row[trace.event(i)];
        }
        if (trace.label() == Label.GOOD) {
            accepting.set(state);
        }
    }

    TransitionTable table() {
        boolean[] accepts = new boolean[next.size()];
        accepting.stream().forEach(state -> accepts[state] = true);
        return new TransitionTable(next.toArray(new int[0][]), accepts);
    }

    /** Of the states that the event leads to elsewhere, the one that follows the trace furthest. A new event gets a new one. */
    private int target(Trace trace, int index) {
        return next.stream()
                .map(row -> row[trace.event(index)])
                .filter(state -> state >= 0)
                .distinct()
                .max(Comparator.comparingInt(state -> reach(state, trace, index + 1)))
                .orElseGet(this::newState);
    }

    private int reach(int from, Trace trace, int index) {
        int reached = index;
        for (int state = from; state >= 0 && reached < Math.min(trace.length(), index + LOOKAHEAD); ) {
            state = next.get(state)[trace.event(reached)];
            reached += state < 0 ? 0 : 1;
        }
        return reached;
    }

    private int newState() {
        int[] row = new int[start.symbols()];
        Arrays.fill(row, -1);
        next.add(row);
        return next.size() - 1;
    }
}
