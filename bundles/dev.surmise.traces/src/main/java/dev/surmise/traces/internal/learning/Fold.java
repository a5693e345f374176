package dev.surmise.traces.internal.learning;

import dev.surmise.traces.internal.tree.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A sample in two parts: one to learn from, and one that is held out to score the result. */
public record Fold(List<Tally> training, List<Tally> heldOut) {
    private static final int FEWEST_TRACES = 5;
    /** With fewer traces than this, a tenth would say too little, so each is held out once. */
    private static final int CROSS_VALIDATED = 200;

    private static final int FOLDS = 5;
    private static final int MOST_HELD_OUT = 2000;

    /**
     * None if there are too few traces.
     *
     * @param repeats whether the copies of a trace happened on their own, and so may fall on both sides
     */
    public static List<Fold> of(List<Tally> traces, boolean repeats, SplittableRandom random) {
        long units = repeats ? Tally.copies(traces) : traces.size();
        if (units < FEWEST_TRACES) {
            return List.of();
        }
        int parts = units < CROSS_VALIDATED ? FOLDS : (int) Math.max(10, units / MOST_HELD_OUT);
        int[] part = dealt((int) units, parts, random);
        List<Fold> folds = new ArrayList<>();
        for (int chosen = 0; chosen < (units < CROSS_VALIDATED ? FOLDS : 1); chosen++) {
            Fold fold = new Fold(new ArrayList<>(), new ArrayList<>());
            int unit = 0;
            for (Tally tally : traces) {
                int held = 0;
                for (int copy = 0; copy < (repeats ? tally.copies() : 1); copy++) {
                    held += part[unit++] == chosen ? 1 : 0;
                }
                fold.add(tally, held, repeats ? tally.copies() - held : (1 - held) * tally.copies());
            }
            folds.add(fold);
        }
        return folds;
    }

    private void add(Tally tally, int held, int kept) {
        if (held > 0) {
            heldOut.add(new Tally(tally.trace(), held));
        }
        if (kept > 0) {
            training.add(kept == tally.copies() ? tally : new Tally(tally.trace(), kept));
        }
    }

    /** Deals units out to parts of equal size, at random. */
    private static int[] dealt(int units, int parts, SplittableRandom random) {
        int[] part = new int[units];
        for (int unit = 0; unit < units; unit++) {
            int other = random.nextInt(unit + 1);
            part[unit] = part[other];
            part[other] = unit % parts;
        }
        return part;
    }
}
