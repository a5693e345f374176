package dev.surmise.timed.internal.observation;

import dev.surmise.core.Stopwatch;
import dev.surmise.timed.internal.genome.Alphabet;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.learning.Outcome;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemUnderTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Finds the shortest test that shows a failure of the system. */
public final class Diagnosis {
    /** The user is waiting for a message, and a hang costs time in each trial. */
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    /** A system that answers in two ways may well give the same answer a few times. */
    private static final int REPEATS = 8;

    private final Tester tester;
    private final Stopwatch stopwatch = new Stopwatch(Optional.of(PATIENCE));
    private FailedTest shortest;
    private boolean passedAgain;

    private Diagnosis(Tester tester, FailedTest failure) {
        this.tester = tester;
        this.shortest = failure;
    }

    /** How a run ends whose system has failed. */
    public static Outcome.Failed ending(
            FailedTest failure, Tester tester, SystemUnderTest system, Alphabet alphabet, Grid grid) {
        system.hurry();
        Diagnosis diagnosis = new Diagnosis(tester, failure);
        FailedTest shortest = diagnosis.shorten(grid);
        // The first message is the one that names the full time-out.
        return new Outcome.Failed(
                shortest.kind(),
                String.valueOf((shortest.kind() == SystemFailure.Kind.HANG ? failure : shortest).getMessage())
                        + (diagnosis.passedAgain
                                ? "\nThe test passed when it was repeated, so the cause may lie outside it."
                                : ""),
                shortest.runs().stream()
                        .map(run -> run.scenario("fails", alphabet, grid))
                        .toList());
    }

    private FailedTest shorten(Grid grid) {
        if (shortest.runs().isEmpty()) {
            return shortest;
        }
        FailedTest failure = shortest;
        try {
            List<Stimulus> test = Shortening.dropSteps(testOf(failure), this::fails);
            test = Shortening.dropSteps(Shortening.cutDelays(test, step -> 0, this::fails), this::fails);
            bisectDelays(new ArrayList<>(test), grid);
            passedAgain = shortest.equals(failure)
                    && failure.kind() == SystemFailure.Kind.EXIT
                    && fails(testOf(failure)).isEmpty()
                    && !stopwatch.isUp();
            return shortest;
        } catch (FailedTest | Halt | CancellationException stopped) {
            return shortest;
        }
    }

    /** A failure may come at any time within a wait. */
    private void bisectDelays(List<Stimulus> test, Grid grid) {
        for (int step = 0; step < test.size(); step++) {
            Stimulus original = test.get(step);
            long tooShort = 0;
            long enough = original.delay();
            while (enough - tooShort > 1 && !stopwatch.isUp()) {
                long delay = Math.min(enough - 1, grid.cutBetween(tooShort, enough, new long[0]));
                test.set(step, original.withDelay(delay));
                if (fails(test).isPresent()) {
                    enough = delay;
                } else {
                    tooShort = delay;
                }
            }
            test.set(step, original.withDelay(enough));
        }
    }

    private static List<Stimulus> testOf(FailedTest failure) {
        return Stimulus.repeating(failure.runs().get(0));
    }

    private Optional<List<Stimulus>> fails(List<Stimulus> test) {
        int repeats = shortest.kind() == SystemFailure.Kind.CONTRADICTION ? REPEATS : 1;
        try {
            for (int i = 0; i < repeats && !stopwatch.isUp(); i++) {
                tester.repeat(test, false);
            }
        } catch (FailedTest failure) {
            if (failure.kind() == shortest.kind() && !failure.runs().isEmpty()) {
                shortest = failure;
                return Optional.of(testOf(failure));
            }
        }
        return Optional.empty();
    }
}
