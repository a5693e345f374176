package dev.surmise.traces.inference;

import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.machines.TransitionTable;
import dev.surmise.traces.samples.Label;
import java.util.List;

/** How machines did on traces that they were not inferred from. A failed trace counts as a bad one. */
public record Accuracy(long good, long goodRight, long bad, long badRight) {
    static final Accuracy UNKNOWN = new Accuracy(0, 0, 0, 0);

    private static final int TELLING = 20;

    /** Guessing gets a half, give or take. */
    private static final double CHANCE = 0.6;

    static Accuracy of(TransitionTable table, List<Tally> traces) {
        Accuracy sum = UNKNOWN;
        for (Tally tally : traces) {
            long right = table.agrees(tally.trace()) ? tally.copies() : 0;
            sum = sum.plus(
                    tally.trace().label() == Label.GOOD
                            ? new Accuracy(tally.copies(), right, 0, 0)
                            : new Accuracy(0, 0, tally.copies(), right));
        }
        return sum;
    }

    Accuracy plus(Accuracy other) {
        return new Accuracy(good + other.good, goodRight + other.goodRight, bad + other.bad, badRight + other.badRight);
    }

    boolean isTelling() {
        return bad > 0 && good + bad >= TELLING;
    }

    /** Whether guessing would have done about as well. */
    boolean isChance() {
        return Math.min(good, bad) >= TELLING / 2 && balanced() < CHANCE;
    }

    /** The harmonic mean of the shares that were right, of good and of bad traces: the STAMINA competition's BCR. */
    public double balanced() {
        double ofGood = good == 0 ? 1 : (double) goodRight / good;
        double ofBad = bad == 0 ? 1 : (double) badRight / bad;
        return ofGood + ofBad == 0 ? 0 : 2 * ofGood * ofBad / (ofGood + ofBad);
    }
}
