package dev.surmise.timed.internal.genome;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a run of a genome is. This is the search's inner loop, so it is mutable and allocates nothing. A property test
 * holds it against {@link dev.surmise.timed.automata.Run}.
 */
public final class State {
    public static final long NEVER = Long.MAX_VALUE;
    public static final int NO_TIMEOUT = -1;
    public static final int NO_EDGE = -1;

    private final Genome genome;
    private final long[] starts;
    private int location;
    private long now;
    private long due;
    private int trigger;

    public State(Genome genome) {
        this.genome = genome;
        this.starts = new long[genome.clocks()];
    }

    public State copy() {
        State copy = new State(genome);
        copy.load(location, now, starts, 0);
        return copy;
    }

    public void restart() {
        location = 0;
        now = 0;
        Arrays.fill(starts, 0);
    }

    /** Goes to a state whose clocks' last resets are stored in an array, from an offset on. */
    public void load(int index, long time, long[] source, int offset) {
        location = index;
        now = time;
        System.arraycopy(source, offset, starts, 0, starts.length);
    }

    public void storeStarts(long[] target, int offset) {
        System.arraycopy(starts, 0, target, offset, starts.length);
    }

    public Genome genome() {
        return genome;
    }

    public int location() {
        return location;
    }

    public Location here() {
        return genome.location(location);
    }

    public long now() {
        return now;
    }

    public long value(int clock) {
        return now - starts[clock];
    }

    /** The timeout that fires next if no input comes. */
    public int nextTimeout() {
        Location here = here();
        int first = NO_TIMEOUT;
        due = NEVER;
        for (int index = 0; index < here.timeoutCount(); index++) {
            long time = dueOf(here.timeout(index));
            if (time < due) {
                due = time;
                first = index;
            }
        }
        return first;
    }

    /** When the next timeout fires, or {@link #NEVER}. */
    public long due() {
        nextTimeout();
        return due;
    }

    /** Whether the timeout that fires next is a silent one. */
    public boolean isSilentNext() {
        int timeout = genome.hasSilence() ? nextTimeout() : NO_TIMEOUT;
        return timeout != NO_TIMEOUT && here().timeout(timeout).isSilent();
    }

    /** Takes the silent timeouts that come before an event at this time. */
    public void settle(long time) {
        if (genome.hasSilence()) {
            SilentTimeouts.pass(this, time);
        }
    }

    /** When a timeout fires if nothing comes first. */
    public long dueOf(Timeout timeout) {
        return Math.max(now, timeout.deadline().time(starts));
    }

    /** What an input would do at a time before the next timeout. */
    public Move moveOn(int input, long time) {
        return here().rule(input).at(time, starts);
    }

    /** The rule of an input with another move in the piece that holds at a time. */
    public Rule ruleWith(int input, long time, Move move) {
        return here().rule(input).replaceAt(time, starts, move);
    }

    public void take(Move move, long time) {
        now = time;
        location = move.targetFrom(location);
        for (int resets = move.resets(); resets != 0; resets &= resets - 1) {
            starts[Integer.numberOfTrailingZeros(resets)] = time;
        }
    }

    /** Runs a trace from a position on, and returns the position of the first event that differs, or its length. */
    public int follow(Trace trace, int from) {
        int position = from;
        while (position >= 0 && position < trace.length()) {
            position = step(trace, position);
        }
        return position < 0 ? ~position : position;
    }

    /** Whether there is an edge to take at a position, be its outputs right or wrong. */
    public boolean takesEdge(Trace trace, int position) {
        int action = trace.action(position);
        return action != Trace.END && isInTurn(action, trace.time(position), nextTimeout());
    }

    /** An output must come just when the next timeout is due, and all else before that. */
    private boolean isInTurn(int action, long time, int timeout) {
        return action < 0 ? due == time && !here().timeout(timeout).isSilent() : due > time;
    }

    /** Takes one edge, and returns the position after it, or else the complement of the one that differs. */
    public int step(Trace trace, int position) {
        long time = trace.time(position);
        settle(time);
        int timeout = nextTimeout();
        int action = trace.action(position);
        trigger = NO_EDGE;
        if (!isInTurn(action, time, timeout)) {
            return ~position;
        }
        if (action == Trace.END) {
            return position + 1;
        }
        trigger = action < 0 ? genome.inputs() + timeout : action;
        return step(trace, position, action < 0 ? here().timeout(timeout).move() : moveOn(action, time));
    }

    /** The input of the last {@link #step(Trace, int)}, or the number of inputs plus its timeout, or {@link #NO_EDGE}. */
    public int trigger() {
        return trigger;
    }

    /** As {@link #step(Trace, int)}, but with the given move in place of the genome's. */
    public int step(Trace trace, int position, Move move) {
        long time = trace.time(position);
        int next = trace.isOutput(position) ? position : position + 1;
        Burst outputs = move.outputs();
        for (int i = 0; i < outputs.length(); i++, next++) {
            if (trace.action(next) != ~outputs.get(i) || trace.time(next) != time) {
                return ~next;
            }
        }
        take(move, time);
        return next;
    }

    /** How many events of a trace the genome explains before it first differs. */
    public int explain(Trace trace) {
        restart();
        return follow(trace, 0);
    }

    public boolean passes(Trace trace) {
        return explain(trace) == trace.length();
    }

    /** A trace up to the event at which the genome first differs, which it must. */
    public Trace upToFailure(Trace trace) {
        return trace.through(explain(trace));
    }

    /** The traces that the genome fails, the soonest first. */
    public Stream<Trace> failures(List<Trace> traces) {
        return traces.stream().filter(trace -> !passes(trace)).sorted(Comparator.comparingInt(this::explain));
    }
}
