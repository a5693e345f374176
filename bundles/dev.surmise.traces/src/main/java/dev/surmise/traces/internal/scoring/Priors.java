package dev.surmise.traces.internal.scoring;

import dev.surmise.traces.internal.folding.Hypothesis;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/**
 * What states are like in general.
 *
 * @param edge the Dirichlet weight of each event that a state allows: small where frequencies are skewed
 * @param stopShare the weight of stopping at an accepting state, as a share of that
 * @param degree the mean number of events that a state allows
 * @param accepting the share of accepting states
 */
public record Priors(double edge, double stopShare, double degree, double accepting) {
    /** Vague enough for a first machine, from which to estimate them. */
    public static final Priors FIRST = new Priors(4, 0.5, 3, 0.5);

    private static final double[] EDGES = {0.25, 0.5, 1, 2, 4, 8, 16, 32, 64};
    private static final double[] STOP_SHARES = {0.125, 0.18, 0.25, 0.35, 0.5, 0.7, 1, 2};
    /** The first priors count as so many states, so that a small machine does not make its own rules. */
    private static final int STRENGTH = 4;

    /** The priors under which a machine's counts are likeliest: empirical Bayes. */
    public Priors fitted(Hypothesis machine, int symbols) {
        long stopping = IntStream.range(0, machine.states())
                .filter(state -> machine.stops(state) > 0)
                .count();
        double meanDegree = (machine.links() + STRENGTH * FIRST.degree) / (machine.states() + STRENGTH);
        double share = (stopping + STRENGTH * FIRST.accepting) / (machine.states() + STRENGTH);
        Priors best = likeliest(EDGES, weight -> new Priors(weight, stopShare, meanDegree, share), machine, symbols);
        return likeliest(STOP_SHARES, weight -> new Priors(best.edge, weight, meanDegree, share), machine, symbols);
    }

    private static Priors likeliest(double[] values, DoubleFunction<Priors> with, Hypothesis machine, int symbols) {
        Priors best = FIRST;
        double most = Double.NEGATIVE_INFINITY;
        for (double value : values) {
            double likelihood = new WalkLikelihood(with.apply(value), symbols).of(machine);
            if (likelihood > most) {
                most = likelihood;
                best = with.apply(value);
            }
        }
        return best;
    }
}
