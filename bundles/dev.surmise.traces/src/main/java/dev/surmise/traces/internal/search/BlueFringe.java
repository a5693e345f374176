package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.folding.Folding;
import dev.surmise.traces.internal.folding.Hypothesis;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Promotes a blue that fits no state, and otherwise makes the merge with most evidence (Lang et al., ICGI 1998). */
final class BlueFringe implements Rebuilder {
    private final Folding folding;

    private record Choice(int blue, int state, double evidence) {}

    BlueFringe(Folding folding) {
        this.folding = folding;
    }

    @Override
    public boolean complete(Hypothesis machine, Ruin ruin, SplittableRandom random, BooleanSupplier giveUp) {
        while (folding.blues() > 0) {
            List<Integer> blues =
                    new ArrayList<>(IntStream.range(0, folding.blues()).boxed().toList());
            blues.sort(Comparator.comparingInt(blue -> -folding.traffic(blue)));
            Choice best = new Choice(-1, -1, -1);
            for (int blue : blues) {
                if (giveUp.getAsBoolean()) {
                    return false;
                }
                Choice choice = choose(blue, ruin, random);
                best = choice.state() < 0 || choice.evidence() > best.evidence() ? choice : best;
                if (choice.state() < 0) {
                    break;
                }
            }
            if (best.state() < 0 || !folding.merge(best.blue(), best.state(), 0)) {
                folding.promote(best.blue());
            }
        }
        return true;
    }

    private Choice choose(int blue, Ruin ruin, SplittableRandom random) {
        Choice best = new Choice(blue, -1, 0);
        for (int state = 0; state < folding.states(); state++) {
            if (ruin.allows(folding, blue, state)) {
                // The fraction breaks ties.
                double evidence = folding.evidence(blue, state) + random.nextDouble() / 2;
                best = evidence >= best.evidence() ? new Choice(blue, state, evidence) : best;
            }
        }
        return best;
    }
}
