package dev.surmise.timed.internal.observation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;

/** Shortens a test for as long as it still shows something, by dropping stretches of it and then its delays. */
public final class Shortening {
    /** Tries a test, and returns it, perhaps cut shorter, if it still shows the thing. */
    @FunctionalInterface
    public interface Trial {
        Optional<List<Stimulus>> shows(List<Stimulus> test) throws FailedTest;
    }

    private Shortening() {}

    public static List<Stimulus> dropSteps(List<Stimulus> start, Trial trial) throws FailedTest {
        List<Stimulus> test = start;
        for (int stretch = Math.max(1, test.size() / 3); stretch > 0; stretch /= 2) {
            for (int from = 0; from + stretch <= test.size() && stretch < test.size(); ) {
                Optional<List<Stimulus>> shorter = trial.shows(without(test, from, from + stretch, false));
                if (shorter.isEmpty() && from + stretch < test.size() && waitsLong(test, from, from + stretch)) {
                    shorter = trial.shows(without(test, from, from + stretch, true));
                }
                if (shorter.isPresent() && shorter.get().size() < test.size()) {
                    test = shorter.get();
                } else {
                    from += stretch;
                }
            }
        }
        return test;
    }

    /** Cuts each delay that is far longer than the short one for its step. */
    public static List<Stimulus> cutDelays(List<Stimulus> start, IntToLongFunction shortDelay, Trial trial)
            throws FailedTest {
        List<Stimulus> test = start;
        for (int i = 0; i < test.size(); i++) {
            if (test.get(i).delay() > 8 * shortDelay.applyAsLong(i)) {
                List<Stimulus> quicker = new ArrayList<>(test);
                quicker.set(i, test.get(i).withDelay(shortDelay.applyAsLong(i)));
                test = trial.shows(quicker).orElse(test);
            }
        }
        return test;
    }

    /** Whether the time in a stretch is a fair share of the time that the steps after it take. */
    private static boolean waitsLong(List<Stimulus> test, int from, int to) {
        return delay(test, from, to) > test.get(to).delay() / 64;
    }

    private static List<Stimulus> without(List<Stimulus> test, int from, int to, boolean keepTime) {
        List<Stimulus> shorter = new ArrayList<>(test);
        if (keepTime) {
            int instants = test.subList(from, to + 1).stream()
                    .mapToInt(Stimulus::instants)
                    .sum();
            shorter.set(
                    to,
                    new Stimulus(
                            delay(test, from, to + 1), instants, test.get(to).input()));
        }
        shorter.subList(from, to).clear();
        return shorter;
    }

    private static long delay(List<Stimulus> test, int from, int to) {
        return test.subList(from, to).stream().mapToLong(Stimulus::delay).sum();
    }
}
