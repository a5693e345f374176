package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.observation.FailedTest;
import dev.surmise.timed.internal.observation.Shortening;
import dev.surmise.timed.internal.observation.Stimulus;
import dev.surmise.timed.internal.observation.Tester;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** The tests that show where an automaton is wrong, once it is known to be. They go on after a failure. */
public final class Survey {
    private final Genome genome;
    private final Tester tester;
    private final Grid grid;
    private final Pace pace;

    public Survey(Genome genome, Tester tester, Grid grid, long salt) {
        this.genome = genome;
        this.tester = tester;
        this.grid = grid;
        pace = new Pace(genome, grid, tester.horizon(), salt);
    }

    /** Tests each edge, ignored input and guard boundary by itself, so that one fault does not hide the next. */
    public void cover() throws FailedTest {
        Coverage coverage = new Coverage(
                genome, pace, new Access(genome, pace), new Separation(pace), new Evidence(genome, List.of()));
        for (Coverage.Goal goal : coverage.goals()) {
            for (List<Stimulus> test : goal.tests().get()) {
                tester.ask(test);
            }
        }
    }

    /** A failing run for a person to read: with the fewest steps, and with round delays where it needs any. */
    public Trace plain(Trace failing) throws FailedTest {
        Counterexamples trials = new Counterexamples(tester, new State(genome), pace);
        List<Stimulus> test = Shortening.dropSteps(trials.upToFailure(failing), trials::refutes);
        test = Shortening.dropSteps(Shortening.cutDelays(test, step -> 0, trials::refutes), trials::refutes);
        for (int step = 0; step < test.size(); step++) {
            for (long delay : rounder(test.get(step).delay())) {
                List<Stimulus> rounded = new ArrayList<>(test);
                rounded.set(step, test.get(step).withDelay(delay));
                Optional<List<Stimulus>> failed = trials.refutes(rounded);
                if (failed.isPresent()) {
                    test = failed.get();
                    break;
                }
            }
        }
        return tester.ask(test);
    }

    private long[] rounder(long delay) {
        return delay == 0
                ? new long[0]
                : LongStream.of(
                                grid.roundBetween(delay, 2 * delay),
                                grid.roundBetween(delay, delay + delay / 10),
                                grid.roundBelow(delay))
                        .filter(it -> it <= tester.horizon() && grid.oddness(it) + 1 <= grid.oddness(delay))
                        .distinct()
                        .toArray();
    }
}
