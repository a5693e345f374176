package dev.surmise.timed.internal.observation;

import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.worker.SystemFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** On the real clock, one run proves little. Repeats a test whose timing was off, or whose answer is a surprise. */
final class Repeats {
    private static final int MOST_TRIES = 8;
    private static final int MOST_ANSWERS = 5;

    /** In a long run, even a rare delay will strike one test twice. */
    private static final int MOST_OVERTURNED = 3;

    private final List<Trace> seenTwice = new ArrayList<>();
    private int overturned;
    private int mistimed;
    private int disbelieved;

    /** One run of a test. */
    @FunctionalInterface
    interface Attempt {
        Trace run() throws FailedTest;
    }

    /** The first answer if it is plausible, and else the first that comes twice. */
    Trace believed(Attempt attempt, Predicate<Trace> plausible) throws FailedTest {
        List<Trace> answers = new ArrayList<>(List.of(onTime(attempt)));
        if (plausible.test(answers.get(0))) {
            return answers.get(0);
        }
        while (answers.size() < MOST_ANSWERS) {
            Trace answer = onTime(attempt);
            if (answers.contains(answer)) {
                disbelieved += answers.size() - 1;
                seenTwice.add(answer);
                return answer;
            }
            answers.add(answer);
        }
        throw FailedTest.contradiction(answers.get(0), answers.get(1));
    }

    /**
     * Fills a tree with the answers that came twice. The newest overturns a single older one, but not several.
     *
     * @return false if that has happened too often to be chance
     */
    boolean vouchFor(ObservationTree tree) {
        ObservationTree newestFirst = new ObservationTree();
        List<Trace> outvoted = new ArrayList<>();
        for (int i = seenTwice.size() - 1; i >= 0; i--) {
            if (!newestFirst.offer(seenTwice.get(i))) {
                outvoted.add(seenTwice.get(i));
            }
        }
        if (outvoted.size() == 1) {
            seenTwice.removeAll(outvoted);
        }
        seenTwice.removeIf(answer -> !tree.offer(answer));
        overturned += outvoted.isEmpty() ? 0 : 1;
        return overturned <= MOST_OVERTURNED;
    }

    int vouched() {
        return seenTwice.size();
    }

    void countDisbelieved(int answers) {
        disbelieved += answers;
    }

    String summary() {
        return String.format(
                Locale.ROOT,
                "Runs set aside: %,d whose timing was off, and %,d whose answer did not come again.",
                mistimed,
                disbelieved);
    }

    private Trace onTime(Attempt attempt) throws FailedTest {
        for (int tries = 1; ; tries++) {
            try {
                return attempt.run();
            } catch (FailedTest failure) {
                if (failure.kind() != SystemFailure.Kind.TIMING) {
                    throw failure;
                }
                mistimed++;
                if (tries == MOST_TRIES) {
                    String message =
                            "The timing of one test was off " + tries + " times in a row. " + failure.getMessage();
                    // Without a run, because shortening it would take long and say no more.
                    throw new FailedTest(new SystemFailure(failure.kind(), message), List.of());
                }
            }
        }
    }
}
