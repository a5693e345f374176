package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.folding.Evidence;
import dev.surmise.traces.internal.folding.Folding;
import dev.surmise.traces.internal.folding.Hypothesis;
import dev.surmise.traces.internal.folding.Scoring;
import dev.surmise.traces.internal.scoring.Contexts;
import dev.surmise.traces.internal.scoring.Priors;
import dev.surmise.traces.internal.scoring.WalkEvidence;
import dev.surmise.traces.internal.scoring.WalkLikelihood;
import dev.surmise.traces.internal.tree.PrefixTree;
import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.internal.tree.Weighing;
import java.util.List;
import java.util.Optional;

/**
 * Takes good traces for random walks, so that how often each event follows is evidence. Bad ones forbid merges.
 *
 * @param trust a factor on the evidence. Below 1, a state has to explain more to be worth having.
 */
public record ByWalks(Weighing weighing, Priors priors, double trust) implements Method {
    /** Below a half, since a state that lets too much end costs less than one that refuses good traces. */
    private static final double LIKELY = 0.3;

    private static final int FEW_VISITS = 10;
    private static final double LEAST_TRUST = 1e-5;

    public ByWalks(List<Tally> traces) {
        this(Weighing.forWalks(traces), Priors.FIRST, 1);
    }

    @Override
    public Scoring scoring(PrefixTree tree, double wrongLabel) {
        Evidence evidence = new WalkEvidence(priors, tree.symbols(), trust);
        return new Scoring(
                evidence, wrongLabel, Contexts.advantage(tree, new WalkLikelihood(priors, tree.symbols()), trust));
    }

    @Override
    public Rebuilder rebuilder(Folding folding) {
        return new BusiestFirst(folding);
    }

    @Override
    public Method fitted(Hypothesis machine, int symbols) {
        return new ByWalks(weighing, priors.fitted(machine, symbols), trust);
    }

    @Override
    public Optional<Method> coarser() {
        return trust < LEAST_TRUST ? Optional.empty() : Optional.of(new ByWalks(weighing, priors, trust / 2));
    }

    @Override
    public boolean presumesAccepting(int degree, int departures, int symbols) {
        return departures > 0
                && departures <= FEW_VISITS
                && new WalkLikelihood(priors, symbols).chanceOfAccepting(degree, departures) > LIKELY;
    }
}
