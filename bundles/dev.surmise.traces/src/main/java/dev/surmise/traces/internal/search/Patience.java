package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.folding.Hypothesis;

/** Decides how long each round of a search is, and when the score has settled. It counts steps, and no time. */
final class Patience {
    /** The most steps of a search. A core makes some twenty million a second. */
    private static final double MOST = 1e9;
    /** A round's steps for each link, at first and at most. */
    private static final double FIRST_ROUND = 1500;

    private static final double LONGEST_ROUND = 60_000;
    private static final double ROUND_GROWTH = 1.5;
    /** The steps to wait for a gain, for each link. */
    private static final double WAIT = 150_000;
    /** A small machine's moves cost as much as a large one's, so it counts as having at least so many links. */
    private static final int FEWEST_LINKS = 100;
    /** How much longer that is for each rare link that a trace can expect to take, which shows thin data or a poor fit. */
    private static final double WAIT_IF_SPARSE = 300;
    /** Bounds on the wait for each prefix, since a move's cost and the room for doubt both grow with the tree. */
    private static final double LEAST_WAIT_PER_PREFIX = 500;

    private static final double MOST_WAIT_PER_PREFIX = 50_000;

    private static final double STUBBORN = 5;

    private static final int RARE = 2;
    private static final double NOTABLE = 2;
    private static final double NOTABLE_SHARE = 2e-4;

    private final int prefixes;
    private final int traces;
    private final double effort;
    private final boolean stubborn;
    private double round = FIRST_ROUND;
    private long spent;
    private long lastGain;
    private double mark = Double.NEGATIVE_INFINITY;

    Patience(int prefixes, int traces, Effort effort) {
        stubborn = effort.stubborn();
        this.prefixes = prefixes;
        this.traces = traces;
        this.effort = effort.share();
    }

    /** The steps for each of some chains in the next round. */
    long nextRound(Hypothesis best, int chains) {
        long steps = (long) Math.min(
                round * Math.max(best.links(), Math.min(FEWEST_LINKS, prefixes)), (effort * MOST - spent) / chains + 1);
        round = Math.min(round * ROUND_GROWTH, LONGEST_ROUND);
        spent += steps * chains;
        return steps;
    }

    /** The scores to come are on another scale, on which the best so far has changed by this much. */
    void rescale(double change) {
        mark += change;
    }

    boolean isSettled(Scored best) {
        if (best.score() > mark + Math.max(NOTABLE, -NOTABLE_SHARE * best.score())) {
            mark = best.score();
            lastGain = spent;
        }
        Hypothesis machine = best.machine();
        int rare = 0;
        for (int link = 0; link < machine.links(); link++) {
            rare += machine.traffic(link) <= RARE ? 1 : 0;
        }
        double wait = Math.max(
                WAIT * Math.max(machine.links(), FEWEST_LINKS) * (1 + WAIT_IF_SPARSE * rare / traces),
                LEAST_WAIT_PER_PREFIX * prefixes);
        wait = stubborn ? STUBBORN * MOST_WAIT_PER_PREFIX * prefixes : Math.min(wait, MOST_WAIT_PER_PREFIX * prefixes);
        return spent - lastGain >= effort * Math.min(wait, MOST / 2);
    }

    boolean isSpent() {
        return spent >= effort * MOST;
    }
}
