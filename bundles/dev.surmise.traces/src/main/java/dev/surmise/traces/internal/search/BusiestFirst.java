package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.folding.Folding;
import dev.surmise.traces.internal.folding.Hypothesis;
import dev.surmise.traces.internal.scoring.Kinship;
import dev.surmise.traces.internal.scoring.Neighbours;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/** Takes the blue with most traffic, about which most is known, and merges it where evidence and kinship are best. */
final class BusiestFirst implements Rebuilder {
    /** What a merge has to gain to be better than a new state. A rare blue cannot gain much, nor pay for a state. */
    private static final double NEEDED = 1;

    private static final double NEEDED_IF_RARE = -3;
    private static final int RARE = 3;
    /** How far all evidence may fall below the estimate from the top of the tree. */
    private static final double SLACK = 8;
    /** Chance in the order of blues and of targets, so that a repeated ruin is mended in other ways. */
    private static final double ORDER_JITTER = 0.3;

    private static final double GAIN_JITTER = 1;

    private final Folding folding;
    private double[] gains = new double[0];

    BusiestFirst(Folding folding) {
        this.folding = folding;
    }

    @Override
    public boolean complete(Hypothesis machine, Ruin ruin, SplittableRandom random, BooleanSupplier giveUp) {
        Neighbours neighbours = new Neighbours(machine.states());
        for (int link = 0; link < machine.links(); link++) {
            if (!ruin.cut().get(link) && !folding.isFinal(machine.to(link))) {
                neighbours.add(machine.from(link), machine.to(link));
            }
        }
        while (folding.blues() > 0) {
            if (giveUp.getAsBoolean()) {
                return false;
            }
            int blue = busiest(random);
            int source = folding.source(blue);
            neighbours.focus(source);
            estimate(blue, ruin, neighbours, random);
            int target = settle(blue);
            if (!folding.isFinal(target)) {
                neighbours.add(source, target);
            }
        }
        return true;
    }

    private int busiest(SplittableRandom random) {
        int busiest = 0;
        double most = 0;
        for (int blue = 0; blue < folding.blues(); blue++) {
            double traffic = folding.traffic(blue) * (1 + ORDER_JITTER * random.nextDouble());
            if (traffic > most) {
                most = traffic;
                busiest = blue;
            }
        }
        return busiest;
    }

    private void estimate(int blue, Ruin ruin, Neighbours neighbours, SplittableRandom random) {
        if (gains.length < folding.states()) {
            gains = new double[2 * folding.states()];
        }
        for (int state = 0; state < folding.states(); state++) {
            gains[state] = ruin.allows(folding, blue, state) ? folding.estimate(blue, state) : Double.NEGATIVE_INFINITY;
            if (gains[state] > Double.NEGATIVE_INFINITY) {
                Kinship kinship = folding.isFinal(state) ? Kinship.FINAL : neighbours.of(state);
                gains[state] += kinship.appeal() + GAIN_JITTER * (2 * random.nextDouble() - 1);
            }
        }
    }

    /** Returns the state that the blue now leads to. */
    private int settle(int blue) {
        double needed = folding.traffic(blue) < RARE ? NEEDED_IF_RARE : NEEDED;
        while (true) {
            int best = 0;
            for (int state = 1; state < folding.states(); state++) {
                best = gains[state] > gains[best] ? state : best;
            }
            if (gains[best] < needed) {
                folding.promote(blue);
                return folding.states() - 1;
            }
            if (folding.merge(blue, best, Math.min(gains[best], 0) - SLACK)) {
                return best;
            }
            gains[best] = Double.NEGATIVE_INFINITY;
        }
    }
}
