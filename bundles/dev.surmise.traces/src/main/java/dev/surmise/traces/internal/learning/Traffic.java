package dev.surmise.traces.internal.learning;

import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.machines.TransitionTable;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Trace;
import java.util.List;

/** How often traces take each edge of a machine. Good traces count, and failed ones up to their last event. */
public final class Traffic {
    /** A step that several traces take has to be this much rarer to look as odd. */
    private static final double SHARED_STEP = 4;

    private final TransitionTable table;
    /** By state and symbol. Past the last symbol stand the traces that end at the state. */
    private final long[][] counts;

    private final long[] visits;

    public Traffic(TransitionTable table, List<Tally> traces) {
        this.table = table;
        counts = new long[table.states()][table.symbols() + 1];
        visits = new long[table.states()];
        traces.forEach(this::add);
    }

    /** Few traces that between them take every edge and ending that any of them does. */
    static List<Tally> witnesses(TransitionTable table, List<Tally> traces) {
        Traffic seen = new Traffic(table, List.of());
        return traces.stream().filter(seen::add).toList();
    }

    /** Returns whether the trace has taken a step that none before it has. */
    private boolean add(Tally tally) {
        Trace trace = tally.trace();
        if (trace.label() == Label.BAD || !table.agrees(trace)) {
            return false;
        }
        boolean first = false;
        int state = 0;
        for (int i = 0; i < trace.length() + (trace.label() == Label.GOOD ? 1 : -1); i++) {
            first |= counts[state][choice(trace, i)] == 0;
            counts[state][choice(trace, i)] += tally.copies();
            visits[state] += tally.copies();
            state = i < trace.length() ? table.next(state, trace.event(i)) : state;
        }
        return first;
    }

    public long of(int state, int symbol) {
        return counts[state][symbol];
    }

    /**
     * How usual a good trace is. That is the least share which one of its steps has of its state's visits, or the
     * product of those shares over the steps that no other trace takes.
     */
    double usualness(Tally tally) {
        Trace trace = tally.trace();
        if (!table.accepts(trace)) {
            return 0;
        }
        double rarest = 1;
        double alone = 1;
        int state = 0;
        for (int i = 0; i <= trace.length(); i++) {
            long count = counts[state][choice(trace, i)];
            double share = (double) count / visits[state];
            rarest = Math.min(rarest, SHARED_STEP * share);
            alone *= count == tally.copies() ? share : 1;
            state = i < trace.length() ? table.next(state, trace.event(i)) : state;
        }
        return Math.min(rarest, alone);
    }

    private int choice(Trace trace, int index) {
        return index < trace.length() ? trace.event(index) : table.symbols();
    }
}
