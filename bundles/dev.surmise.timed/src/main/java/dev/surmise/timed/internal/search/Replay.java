package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Location;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * A genome's run over training traces, step by step, indexed by the edges that it used. With it, a changed genome is
 * scored on just the traces that can notice the change. A step that fails is recorded too, as the last of its trace.
 */
final class Replay {
    static final int NONE = State.NO_EDGE;

    private final Genome genome;
    private final TrainingSet training;
    private final int[] explained;
    private final int[] lastStep;
    private final int[] traces;
    private final int[] positions;
    private final int[] locations;
    private final int[] triggers;
    private final long[] starts;
    private final long[] entered;
    private final int[] latestInLocation;
    private final int[] earlierInLocation;
    private final int[] latestOfInput;
    private final int[] earlierOfInput;
    private int steps;
    private double loss;

    Replay(Genome genome, TrainingSet training, BitSet covered) {
        this.genome = genome;
        this.training = training;
        int room = covered.stream().map(trace -> training.trace(trace).length()).sum();
        explained = new int[covered.length()];
        lastStep = new int[covered.length()];
        traces = new int[room];
        positions = new int[room];
        locations = new int[room];
        triggers = new int[room];
        starts = new long[room * genome.clocks()];
        entered = new long[room];
        earlierInLocation = new int[room];
        earlierOfInput = new int[room];
        latestInLocation = new int[genome.size()];
        latestOfInput = new int[genome.size() * genome.inputs()];
        Arrays.fill(latestInLocation, NONE);
        Arrays.fill(latestOfInput, NONE);
        State state = new State(genome);
        for (int trace = covered.nextSetBit(0); trace >= 0; trace = covered.nextSetBit(trace + 1)) {
            run(state, trace);
        }
    }

    static Replay ofAll(Genome genome, TrainingSet training) {
        BitSet all = new BitSet();
        all.set(0, training.size());
        return new Replay(genome, training, all);
    }

    static Replay ofOne(Genome genome, TrainingSet training, int trace) {
        BitSet one = new BitSet();
        one.set(trace);
        return new Replay(genome, training, one);
    }

    private void run(State state, int index) {
        Trace trace = training.trace(index);
        state.restart();
        int position = 0;
        while (position >= 0 && position < trace.length()) {
            int step = steps++;
            state.settle(trace.time(position));
            entered[step] = state.now();
            int location = state.location();
            traces[step] = index;
            positions[step] = position;
            locations[step] = location;
            state.storeStarts(starts, step * genome.clocks());
            position = state.step(trace, position);
            triggers[step] = state.trigger();
            earlierInLocation[step] = latestInLocation[location];
            latestInLocation[location] = step;
            if (takesInput(step)) {
                int slot = location * genome.inputs() + triggers[step];
                earlierOfInput[step] = latestOfInput[slot];
                latestOfInput[slot] = step;
            }
        }
        lastStep[index] = steps - 1;
        explained[index] = position < 0 ? ~position : position;
        loss += training.loss(index, explained[index]);
    }

    Genome genome() {
        return genome;
    }

    TrainingSet training() {
        return training;
    }

    double loss() {
        return loss;
    }

    int explained(int trace) {
        return explained[trace];
    }

    boolean fails(int trace) {
        return explained[trace] < training.trace(trace).length();
    }

    /** The steps of a trace, in order. */
    int[] path(int trace) {
        int first = lastStep[trace];
        while (positions[first] > 0) {
            first--;
        }
        return IntStream.rangeClosed(first, lastStep[trace]).toArray();
    }

    int traceIndex(int step) {
        return traces[step];
    }

    Trace trace(int step) {
        return training.trace(traces[step]);
    }

    int position(int step) {
        return positions[step];
    }

    long time(int step) {
        return trace(step).time(positions[step]);
    }

    int location(int step) {
        return locations[step];
    }

    /** The input of a step, or the number of inputs plus its timeout, or NONE if it took no edge. */
    int trigger(int step) {
        return triggers[step];
    }

    boolean takesInput(int step) {
        return triggers[step] != NONE && triggers[step] < genome.inputs();
    }

    /** A clock's value at the time of a step, before its resets. */
    long value(int step, int clock) {
        return time(step) - starts[step * genome.clocks() + clock];
    }

    /** Puts a state where it was before a step. */
    void load(int step, State state) {
        state.load(locations[step], entered[step], starts, step * genome.clocks());
    }

    State before(int step) {
        State state = new State(genome);
        load(step, state);
        return state;
    }

    /** The steps that had one trigger in one location. */
    int[] uses(int location, int trigger) {
        boolean input = trigger < genome.inputs();
        int[] earlier = input ? earlierOfInput : earlierInLocation;
        int[] found = new int[8];
        int count = 0;
        int latest = input ? latestOfInput[location * genome.inputs() + trigger] : latestInLocation[location];
        for (int step = latest; step != NONE; step = earlier[step]) {
            if (triggers[step] == trigger) {
                found = count == found.length ? Arrays.copyOf(found, 2 * count) : found;
                found[count++] = step;
            }
        }
        return Arrays.copyOf(found, count);
    }

    boolean isUsed(int location, int input) {
        return latestOfInput[location * genome.inputs() + input] != NONE;
    }

    int visits(int location) {
        int count = 0;
        for (int step = latestInLocation[location]; step != NONE; step = earlierInLocation[step]) {
            count++;
        }
        return count;
    }

    /** The traces that meet something that a changed genome, with the same numbering, has changed. */
    BitSet noticing(Genome changed) {
        BitSet noticing = new BitSet(explained.length);
        for (int index = 0; index < genome.size(); index++) {
            Location before = genome.location(index);
            Location after = changed.location(index);
            if (before.equals(after)) {
                continue;
            }
            if (!before.hasSameTimeouts(after) && genome.hasSilence()) {
                // A trace may pass through the location without a step there.
                IntStream.range(0, steps).forEach(step -> noticing.set(traces[step]));
                return noticing;
            }
            if (!before.hasSameTimeouts(after)) {
                mark(latestInLocation[index], earlierInLocation, noticing);
                continue;
            }
            for (int input = 0; input < genome.inputs(); input++) {
                if (!before.rule(input).equals(after.rule(input))) {
                    mark(latestOfInput[index * genome.inputs() + input], earlierOfInput, noticing);
                }
            }
        }
        return noticing;
    }

    private void mark(int latest, int[] earlier, BitSet marked) {
        for (int step = latest; step != NONE; step = earlier[step]) {
            marked.set(traces[step]);
        }
    }

    /** The loss of a changed genome, or some value above the bound as soon as it is clear that the loss is. */
    double lossOf(Genome changed, double bound) {
        BitSet noticing = noticing(changed);
        double sum = loss;
        for (int trace = noticing.nextSetBit(0); trace >= 0; trace = noticing.nextSetBit(trace + 1)) {
            sum -= training.loss(trace, explained[trace]);
        }
        State state = new State(changed);
        for (int trace = noticing.nextSetBit(0); trace >= 0 && sum <= bound; trace = noticing.nextSetBit(trace + 1)) {
            sum += training.loss(trace, state.explain(training.trace(trace)));
        }
        return sum;
    }
}
