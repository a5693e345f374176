package dev.surmise.traces.internal.scoring;

import dev.surmise.traces.internal.folding.Evidence;

/** {@link WalkLikelihood} as table look-ups. Threads may race to fill a table, since all would write the same. */
public final class WalkEvidence implements Evidence {
    private static final int TABLED = 1 << 14;
    private static final int TABLED_DEGREES = 64;
    private static final int VERDICTS = WalkLikelihood.Verdict.values().length;

    private final WalkLikelihood likelihood;
    private final double trust;
    private final double[] edges = new double[TABLED];
    private final double[] stops = new double[TABLED];
    /** By degree and verdict, then by visits. */
    private final double[][] supports = new double[VERDICTS * TABLED_DEGREES][];

    public WalkEvidence(Priors priors, int symbols, double trust) {
        this.trust = trust;
        likelihood = new WalkLikelihood(priors, symbols);
        for (int count = 1; count < TABLED; count++) {
            edges[count] = likelihood.edge(count);
            stops[count] = likelihood.stops(count);
        }
    }

    @Override
    public double edge(int traffic) {
        return trust * (traffic < TABLED ? edges[traffic] : likelihood.edge(traffic));
    }

    @Override
    public double state(int degree, int departures, int stopped, int rejects) {
        int visits = departures + stopped;
        if (visits == 0) {
            return 0;
        }
        WalkLikelihood.Verdict verdict = WalkLikelihood.Verdict.of(stopped, rejects);
        if (visits >= TABLED || degree >= TABLED_DEGREES) {
            return trust * (likelihood.stops(stopped) + likelihood.support(degree, visits, verdict));
        }
        int kind = VERDICTS * degree + (stopped > 0 ? 0 : rejects > 0 ? 1 : 2);
        double[] row = supports[kind];
        if (row == null) {
            row = new double[TABLED];
            supports[kind] = row;
        }
        if (row[visits] == 0) {
            row[visits] = likelihood.support(degree, visits, verdict);
        }
        return trust * (stops[stopped] + row[visits]);
    }
}
