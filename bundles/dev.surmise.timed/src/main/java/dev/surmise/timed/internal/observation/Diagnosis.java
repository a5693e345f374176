package dev.surmise.timed.internal.observation;

import dev.surmise.worker.SystemFailure;
import java.time.Duration;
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
    private final long deadline = System.nanoTime() + PATIENCE.toNanos();
    private FailedTest shortest;

    private Diagnosis(Tester tester, FailedTest failure) {
        this.tester = tester;
        this.shortest = failure;
    }

    public static FailedTest shorten(FailedTest failure, Tester tester) {
        if (failure.runs().isEmpty()) {
            return failure;
        }
        Diagnosis diagnosis = new Diagnosis(tester, failure);
        try {
            List<Stimulus> test = Shortening.dropSteps(testOf(failure), diagnosis::fails);
            Shortening.dropSteps(Shortening.cutDelays(test, step -> 0, diagnosis::fails), diagnosis::fails);
            return diagnosis.shortest;
        } catch (FailedTest | Halt | CancellationException stopped) {
            return diagnosis.shortest;
        }
    }

    private static List<Stimulus> testOf(FailedTest failure) {
        return Stimulus.repeating(failure.runs().get(0));
    }

    private Optional<List<Stimulus>> fails(List<Stimulus> test) {
        int repeats = shortest.kind() == SystemFailure.Kind.CONTRADICTION ? REPEATS : 1;
        try {
            for (int i = 0; i < repeats && System.nanoTime() < deadline; i++) {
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
