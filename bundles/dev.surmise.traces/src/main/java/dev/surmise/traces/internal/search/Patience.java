package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.folding.Hypothesis;

/** Decides how long each round of a search is, and when the score has settled. It counts steps, and no time. */
final class Patience {
    /** A round's steps for each link, at first and at most. */
    private static final double FIRST_ROUND = 1500;

    private static final double LONGEST_ROUND = 60_000;
    private static final double ROUND_GROWTH = 1.5;
    /** The steps to wait for each link, and how much longer for each rare link that a trace can expect to take. */
    private static final double WAIT = 150_000;

    private static final double WAIT_IF_SPARSE = 300;
    /** The same for each prefix, which is less where there are only few. */
    private static final double MOST_WAIT_PER_PREFIX = 200_000;

    private static final int RARE = 2;
    private static final double NOTABLE = 2;
    private static final double NOTABLE_SHARE = 2e-4;

    private final int prefixes;
    private final int traces;
    private final long effort;
    private double round = FIRST_ROUND;
    private long spent;
    private long lastGain;
    private double mark = Double.NEGATIVE_INFINITY;

    Patience(int prefixes, int traces, long effort) {
        this.prefixes = prefixes;
        this.traces = traces;
        this.effort = effort;
    }

    /** The steps for each of some chains in the next round. */
    long nextRound(Hypothesis best, int chains) {
        long steps = (long) Math.min(round * (best.links() + 1), (double) (effort - spent) / chains + 1);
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
        double wait = WAIT * machine.links() * (1 + WAIT_IF_SPARSE * rare / traces);
        double small = Math.min(1, machine.links() / 100.0);
        return spent - lastGain
                >= Math.min(Math.min(wait * small, MOST_WAIT_PER_PREFIX * prefixes * small), effort / 2.0);
    }

    boolean isSpent() {
        return spent >= effort;
    }
}
