package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.learning.Tuning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The traces that individuals are scored on, and what it costs to fail each at each event. */
final class TrainingSet {
    /** A longer trace shares this many events' worth, so that one long wait does not outweigh all else. */
    private static final double FULL_LENGTH = 20;

    private final Tuning tuning;
    private final List<Trace> traces = new ArrayList<>();
    private final List<double[]> losses = new ArrayList<>();
    private final Map<Trace, Integer> indexes = new HashMap<>();

    TrainingSet(Tuning tuning) {
        this.tuning = tuning;
    }

    int size() {
        return traces.size();
    }

    Trace trace(int index) {
        return traces.get(index);
    }

    boolean contains(Trace trace) {
        return indexes.containsKey(trace);
    }

    /** What it costs to explain only so many events of a trace. */
    double loss(int index, int explained) {
        return losses.get(index)[explained];
    }

    void add(Trace trace) {
        if (indexes.putIfAbsent(trace, traces.size()) != null) {
            return;
        }
        double share = Math.min(1, FULL_LENGTH / trace.length());
        double[] loss = new double[trace.length() + 1];
        double rest = tuning.failWeight();
        for (int position = trace.length() - 1; position >= 0; position--) {
            rest += share * (trace.isInput(position) ? tuning.stepWeight() : tuning.outputWeight());
            loss[position] = rest;
        }
        traces.add(trace);
        losses.add(loss);
    }

    /** Makes a trace count for more, so that explaining it pays for a larger automaton. */
    void stress(Trace trace, double factor) {
        double[] loss = losses.get(Objects.requireNonNull(indexes.get(trace)));
        Arrays.setAll(loss, position -> loss[position] * factor);
    }

    List<Trace> failedBy(Genome genome) {
        State state = new State(genome);
        return traces.stream().filter(trace -> !state.passes(trace)).toList();
    }

    double loss(Genome genome) {
        State state = new State(genome);
        double sum = 0;
        for (int index = 0; index < size(); index++) {
            sum += loss(index, state.explain(trace(index)));
        }
        return sum;
    }
}
