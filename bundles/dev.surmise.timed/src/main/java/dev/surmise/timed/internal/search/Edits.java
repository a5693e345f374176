package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Location;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.Rule;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Timeout;
import dev.surmise.timed.internal.genome.Trace;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Changes to the edge that a run takes in one step of a trace. */
final class Edits {
    private Edits() {}

    /** The move that a state makes at a position. It must take an edge there. */
    static Move moveAt(State state, Trace trace, int position) {
        return trace.isOutput(position)
                ? state.here().timeout(state.nextTimeout()).move()
                : state.moveOn(trace.action(position), trace.time(position));
    }

    /** The state's genome, with another move on the edge that the state takes at a position. */
    static Genome withMoveAt(State state, Trace trace, int position, Move move) {
        if (trace.isOutput(position)) {
            int index = state.nextTimeout();
            return state.genome()
                    .with(
                            state.location(),
                            state.here()
                                    .withTimeout(
                                            index, state.here().timeout(index).withMove(move)));
        }
        int input = trace.action(position);
        return state.genome().withRule(state.location(), input, state.ruleWith(input, trace.time(position), move));
    }

    /** A genome's state before the step that begins at a position, unless the run fails first or no step begins there. */
    static Optional<State> stateAt(Genome genome, Trace trace, int position) {
        State state = new State(genome);
        int reached = 0;
        while (reached >= 0 && reached < position) {
            reached = state.step(trace, reached);
        }
        state.settle(trace.time(position));
        return reached == position ? Optional.of(state) : Optional.empty();
    }

    /** Changes the edge that a replay took in a step, in a genome that has the same edges and perhaps more clocks. */
    static Genome withMoveOf(Genome genome, Replay replay, int step, UnaryOperator<Move> change) {
        Location location = genome.location(replay.location(step));
        int trigger = replay.trigger(step);
        if (!replay.takesInput(step)) {
            Timeout timeout = location.timeout(trigger - genome.inputs());
            return genome.with(
                    replay.location(step),
                    location.withTimeout(trigger - genome.inputs(), timeout.withMove(change.apply(timeout.move()))));
        }
        long[] starts = new long[genome.clocks()];
        replay.before(step).storeStarts(starts, 0);
        Rule rule = location.rule(trigger);
        long time = replay.time(step);
        return genome.withRule(
                replay.location(step), trigger, rule.replaceAt(time, starts, change.apply(rule.at(time, starts))));
    }
}
