package dev.surmise.traces.internal.scoring;

import dev.surmise.traces.internal.folding.Evidence;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * {@link WalkLikelihood} as table look-ups. A table is filled as it is read, and threads may race to do so, since all
 * would write the same.
 */
public final class WalkEvidence implements Evidence {
    private static final int PAGE = 1 << 10;
    private static final int VERDICTS = WalkLikelihood.Verdict.values().length;

    private final WalkLikelihood likelihood;
    private final double trust;
    private final Table edges;
    private final Table stops;
    /** By degree and verdict. */
    private final @Nullable Table[] supports;

    /** A function of a count. Most counts are small, and the large ones lie close together, so they come in pages. */
    private final class Table {
        private final IntToDoubleFunction function;
        private final double[] small = new double[PAGE];
        private double[][] pages = new double[0][];

        Table(IntToDoubleFunction function) {
            this.function = function;
        }

        double at(int count) {
            double[] page = count < PAGE ? small : page(count / PAGE);
            double value = page[count & (PAGE - 1)];
            if (value == 0 && count > 0) {
                value = trust * function.applyAsDouble(count);
                page[count & (PAGE - 1)] = value;
            }
            return value;
        }

        private double[] page(int number) {
            double[][] known = pages;
            if (number >= known.length) {
                known = Arrays.copyOf(known, 2 * number);
                pages = known;
            }
            double[] page = known[number];
            if (page == null) {
                page = new double[PAGE];
                known[number] = page;
            }
            return page;
        }
    }

    public WalkEvidence(Priors priors, int symbols, double trust) {
        this.trust = trust;
        likelihood = new WalkLikelihood(priors, symbols);
        edges = new Table(likelihood::edge);
        stops = new Table(likelihood::stops);
        supports = new Table[VERDICTS * (symbols + 1)];
    }

    @Override
    public double edge(int traffic) {
        return edges.at(traffic);
    }

    @Override
    public double state(int degree, int departures, int stopped, int rejects) {
        int kind = VERDICTS * degree + (stopped > 0 ? 0 : rejects > 0 ? 1 : 2);
        Table support = supports[kind];
        if (support == null) {
            WalkLikelihood.Verdict verdict = WalkLikelihood.Verdict.of(stopped, rejects);
            support = new Table(visits -> likelihood.support(degree, visits, verdict));
            supports[kind] = support;
        }
        return stops.at(stopped) + support.at(departures + stopped);
    }
}
