package dev.surmise.traces.internal.scoring;

import dev.surmise.traces.internal.folding.Hypothesis;

/**
 * The marginal likelihood of a state's counts, if traces are random walks. The state allows a few events, perhaps more
 * than were seen, and may be accepting. Their frequencies, with stopping as one more, have a Dirichlet prior. All
 * values are logarithms.
 */
public record WalkLikelihood(Priors priors, int symbols) {
    private static final double NEGLIGIBLE = 12;

    /** What the labels say of a state. */
    enum Verdict {
        ACCEPTING,
        REJECTING,
        UNKNOWN;

        static Verdict of(int stops, int rejects) {
            return stops > 0 ? ACCEPTING : rejects > 0 ? REJECTING : UNKNOWN;
        }
    }

    /** For a state where no trace has ended. It is no logarithm. */
    public double chanceOfAccepting(int degree, int visits) {
        return Math.exp(support(degree, visits, Verdict.ACCEPTING) - support(degree, visits, Verdict.UNKNOWN));
    }

    double of(Hypothesis machine) {
        double sum = 0;
        for (int link = 0; link < machine.links(); link++) {
            sum += edge(machine.traffic(link));
        }
        for (int state = 0; state < machine.states(); state++) {
            int stops = machine.stops(state);
            Verdict verdict = Verdict.of(stops, machine.rejects(state));
            sum += stops(stops) + support(machine.degree(state), machine.departures(state) + stops, verdict);
        }
        return sum;
    }

    double edge(int traffic) {
        return Gamma.rising(priors.edge(), traffic);
    }

    double stops(int count) {
        return Gamma.rising(priors.edge() * priors.stopShare(), count);
    }

    /** Sums over the sets of events that hold those seen. Their size has a geometric prior. */
    double support(int degree, int visits, Verdict verdict) {
        if (visits == 0) {
            return 0;
        }
        double more = priors.degree() / (priors.degree() + 1);
        double chosen = Gamma.log(symbols - degree + 1.0) - Gamma.log(symbols + 1.0) + Gamma.log(degree + 1.0);
        double prior = Math.log((1 - more) / (1 - Math.pow(more, symbols + 1.0))) + degree * Math.log(more) + chosen;
        double sum = Double.NEGATIVE_INFINITY;
        for (int size = degree; size <= symbols; size++) {
            double term = Double.NEGATIVE_INFINITY;
            if (verdict != Verdict.REJECTING) {
                term = Math.log(priors.accepting()) - Gamma.rising(priors.edge() * (size + priors.stopShare()), visits);
            }
            if (verdict != Verdict.ACCEPTING) {
                term = logSum(term, Math.log1p(-priors.accepting()) - Gamma.rising(priors.edge() * size, visits));
            }
            sum = logSum(sum, prior + term);
            if (prior + term < sum - NEGLIGIBLE) {
                break;
            }
            prior += Math.log(more * (size + 1) / (size + 1 - degree));
        }
        return sum;
    }

    private static double logSum(double a, double b) {
        return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
    }
}
