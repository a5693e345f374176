package dev.surmise.timed.internal.observation;

import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.internal.genome.Alphabet;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.Trace;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One step of a test: let time pass, then give an input. The wait ends early once outputs have come at so many
 * instants, which makes "wait for the next output" a step too, and keeps a periodic system from filling a long wait.
 */
public record Stimulus(long delay, int instants, int input) {
    public static final int NO_INPUT = -1;

    private static final int USUAL_INSTANTS = 12;

    public static Stimulus input(long delay, int input) {
        return new Stimulus(delay, USUAL_INSTANTS, input);
    }

    public static Stimulus await(long limit, int instants) {
        return new Stimulus(limit, instants, NO_INPUT);
    }

    /** The test that gives a trace's inputs at their times, and watches for as long. A wait for outputs is a step of its own. */
    public static List<Stimulus> repeating(Trace trace) {
        List<Stimulus> test = new ArrayList<>();
        long last = 0;
        int outputs = 0;
        for (int position = 0; position < trace.length(); position++) {
            if (trace.isOutput(position)) {
                outputs++;
                continue;
            }
            if (trace.isInput(position) && trace.timeBefore(position) > last) {
                test.add(await(trace.timeBefore(position) - last, outputs + USUAL_INSTANTS));
                last = trace.timeBefore(position);
            }
            int input = trace.isInput(position) ? trace.action(position) : NO_INPUT;
            test.add(new Stimulus(trace.time(position) - last, outputs + USUAL_INSTANTS, input));
            last = trace.time(position);
            outputs = 0;
        }
        return test;
    }

    /** The test that gives a scenario's inputs at their times. It leaves out inputs that the system does not have. */
    public static List<Stimulus> of(Scenario scenario, Alphabet alphabet, Grid grid) {
        List<Stimulus> test = new ArrayList<>();
        long delay = 0;
        for (Scenario.Step step : scenario.steps()) {
            if (step instanceof Scenario.Wait wait) {
                delay = Math.min(grid.horizon(), delay + grid.ticks(wait.time(), RoundingMode.HALF_UP));
            } else if (step instanceof Scenario.Input input && alphabet.inputs().contains(input.name())) {
                test.add(new Stimulus(
                        delay, scenario.steps().size(), alphabet.inputs().indexOf(input.name())));
                delay = 0;
            }
        }
        test.add(await(delay, scenario.steps().size()));
        return test;
    }

    /** Whether a run got as far as the last input of its test. */
    public static boolean allGiven(List<Stimulus> test, Trace run) {
        return test.stream().filter(Stimulus::hasInput).count()
                == IntStream.range(0, run.length()).filter(run::isInput).count();
    }

    public boolean hasInput() {
        return input != NO_INPUT;
    }

    public Stimulus withDelay(long other) {
        return new Stimulus(other, instants, input);
    }
}
