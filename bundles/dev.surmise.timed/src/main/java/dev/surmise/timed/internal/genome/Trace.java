package dev.surmise.timed.internal.genome;

import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Scenario;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * What the system did in one test: its inputs and outputs with their times, and last the time until which it was
 * watched. Nothing else happened.
 */
public final class Trace {
    /** The last action of each trace. An input is its number, and an output the complement of its number. */
    public static final int END = Integer.MAX_VALUE;

    private final long[] times;
    private final int[] actions;

    private Trace(long[] times, int[] actions) {
        this.times = times;
        this.actions = actions;
    }

    /** A run in the user's words, up to an input that the alphabet lacks. Each time goes to the nearest tick. */
    public static Trace of(Scenario run, Alphabet alphabet, Grid grid) {
        Builder events = new Builder();
        Time passed = Time.ZERO;
        long now = 0;
        for (Scenario.Step step : run.steps()) {
            if (step instanceof Scenario.Wait wait) {
                passed = passed.plus(wait.time());
                now = grid.ticks(passed, RoundingMode.HALF_UP);
            } else if (step instanceof Scenario.Output output) {
                events.add(now, ~alphabet.output(output.name()));
            } else if (step instanceof Scenario.Input input && alphabet.inputs().contains(input.name())) {
                events.add(now, alphabet.inputs().indexOf(input.name()));
            } else {
                break;
            }
        }
        return events.end(now);
    }

    /** The number of events, the end included. */
    public int length() {
        return actions.length;
    }

    public long time(int position) {
        return times[position];
    }

    /** The time of the event before, or zero. */
    public long timeBefore(int position) {
        return position == 0 ? 0 : times[position - 1];
    }

    /** The longest time in which nothing happens. */
    public long longestSilence() {
        return IntStream.range(0, length())
                .mapToLong(i -> times[i] - timeBefore(i))
                .max()
                .orElse(0);
    }

    public int action(int position) {
        return actions[position];
    }

    public boolean isOutput(int position) {
        return actions[position] < 0;
    }

    public boolean isInput(int position) {
        return actions[position] >= 0 && actions[position] != END;
    }

    /** The outputs from a position on that come at the given time. */
    public Burst burst(int position, long time) {
        int end = position;
        while (isOutput(end) && times[end] == time) {
            end++;
        }
        return end == position
                ? Burst.EMPTY
                : Burst.of(IntStream.range(position, end).map(i -> ~actions[i]));
    }

    /** This trace up to an event and the outputs that come at the same time. */
    public Trace through(int position) {
        if (actions[position] == END) {
            return this;
        }
        int length = position + 2 + burst(position + 1, times[position]).length();
        Trace cut = new Trace(Arrays.copyOf(times, length), Arrays.copyOf(actions, length));
        cut.times[length - 1] = times[position];
        cut.actions[length - 1] = END;
        return cut;
    }

    /** The run in the user's words. A run that broke off has no end. */
    public Scenario scenario(String name, Alphabet alphabet, Grid grid) {
        List<Scenario.Step> steps = new ArrayList<>();
        for (int position = 0; position < length(); position++) {
            if (times[position] > timeBefore(position)) {
                steps.add(new Scenario.Wait(grid.time(times[position] - timeBefore(position))));
            }
            if (isOutput(position)) {
                steps.add(new Scenario.Output(alphabet.outputs().get(~actions[position])));
            } else if (isInput(position)) {
                steps.add(new Scenario.Input(alphabet.inputs().get(actions[position])));
            }
        }
        return new Scenario(name, steps);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Trace trace
                && Arrays.equals(times, trace.times)
                && Arrays.equals(actions, trace.actions);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(times) + Arrays.hashCode(actions);
    }

    /** Collects events in the order in which they happen. */
    public static final class Builder {
        private final LongStream.Builder times = LongStream.builder();
        private final IntStream.Builder actions = IntStream.builder();

        public void add(long time, int action) {
            times.add(time);
            actions.add(action);
        }

        public Trace end(long time) {
            add(time, END);
            return new Trace(times.build().toArray(), actions.build().toArray());
        }
    }
}
