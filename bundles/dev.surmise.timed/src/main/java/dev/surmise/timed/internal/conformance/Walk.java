package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.observation.Stimulus;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A test in the making, and where the hypothesis says that it leads. It never changes; each step gives a new one. */
final class Walk {
    /** A hypothesis that shows more outputs at one instant is caught in a loop. */
    private static final int LONGEST_BURST = 1000;

    private final State state;
    private final @Nullable Walk parent;
    private final @Nullable Stimulus stimulus;
    private final int length;
    private final int inputs;
    private long shown;

    private Walk(State state, @Nullable Walk parent, @Nullable Stimulus stimulus) {
        this.state = state;
        this.parent = parent;
        this.stimulus = stimulus;
        this.length = parent == null ? 0 : parent.length + 1;
        this.inputs = parent == null ? 0 : parent.inputs + (stimulus != null && stimulus.hasInput() ? 1 : 0);
    }

    static Walk start(Genome genome) {
        Walk walk = new Walk(new State(genome), null, null);
        walk.watch(0, 1, 0);
        return walk;
    }

    /** Where the hypothesis is. Callers must not change it. */
    State state() {
        return state;
    }

    int location() {
        return state.location();
    }

    int length() {
        return length;
    }

    int inputs() {
        return inputs;
    }

    /** Whether the hypothesis is in the same state after both. */
    boolean isWhere(Walk other, int[] liveClocks) {
        return location() == other.location()
                && IntStream.range(0, state.genome().clocks())
                        .allMatch(clock -> (liveClocks[location()] >> clock & 1) == 0
                                || state.value(clock) == other.state.value(clock));
    }

    /** How long the location can last, or {@link State#NEVER}. */
    long untilTimeout() {
        long due = state.due();
        return due == State.NEVER ? due : due - state.now();
    }

    /** How long the last step took. */
    long lastDuration() {
        return parent == null ? 0 : state.now() - parent.state.now();
    }

    /** Whether the last step showed the same outputs at the same times in both walks. */
    boolean showedTheSameAs(Walk other) {
        return shown == other.shown;
    }

    Walk then(Stimulus next) {
        Walk walk = waited(next);
        if (next.hasInput()) {
            walk.take(walk.state.moveOn(next.input(), walk.state.now()), state.now());
        }
        return walk;
    }

    /** The same step, had it made another move: on its input, or else on the next timeout. */
    Walk then(Stimulus next, Move move) {
        if (next.hasInput()) {
            Walk walk = waited(next);
            walk.take(move, state.now());
            return walk;
        }
        Walk walk = new Walk(state.copy(), this, next);
        walk.state.take(Move.IGNORE, state.due());
        walk.take(move, state.now());
        return walk;
    }

    /** This walk, had it ended in another location, or with other clocks reset. */
    Walk elsewhere(Move move) {
        Walk walk = new Walk(state.copy(), parent, stimulus);
        walk.shown = shown;
        walk.take(move, state.now());
        return walk;
    }

    Walk then(List<Stimulus> steps) {
        Walk walk = this;
        for (Stimulus next : steps) {
            walk = walk.then(next);
        }
        return walk;
    }

    /** The steps after an earlier walk, or all of them after the start. */
    List<Stimulus> since(int earlierLength) {
        Deque<Stimulus> steps = new ArrayDeque<>();
        for (Walk walk = this; walk != null && walk.length > earlierLength; walk = walk.parent) {
            steps.addFirst(Objects.requireNonNull(walk.stimulus));
        }
        return List.copyOf(steps);
    }

    List<Stimulus> test() {
        return since(0);
    }

    private Walk waited(Stimulus next) {
        Walk walk = new Walk(state.copy(), this, next);
        walk.watch(state.now() + next.delay(), next.instants(), state.now());
        return walk;
    }

    private void take(Move move, long began) {
        show(move, state.now(), began);
        watch(state.now(), 1, began);
    }

    private void watch(long limit, int mostInstants, long began) {
        long until = limit;
        int instants = 0;
        int burst = 0;
        long last = state.now();
        for (state.settle(until); state.due() <= until && burst < LONGEST_BURST; state.settle(until)) {
            long due = state.due();
            burst = due > last ? 0 : burst + 1;
            until = due > last && ++instants >= mostInstants ? due : until;
            show(state.here().timeout(state.nextTimeout()).move(), due, began);
            last = due;
        }
        state.take(Move.IGNORE, until);
    }

    private void show(Move move, long time, long began) {
        for (int i = 0; i < move.outputs().length(); i++) {
            shown = (shown * 1_000_003 + move.outputs().get(i) + 1) * 0x9E3779B97F4A7C15L + time - began;
        }
        state.take(move, time);
    }
}
