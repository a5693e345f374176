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

/** Takes good traces for random walks, so that how often each event follows is evidence. Bad ones forbid merges. */
public record ByWalks(Weighing weighing, Priors priors) implements Method {
    /** Below a half, since a state that lets too much end costs less than one that refuses good traces. */
    private static final double LIKELY = 0.3;

    public ByWalks(List<Tally> traces) {
        this(Weighing.forWalks(traces), Priors.FIRST);
    }

    @Override
    public Scoring scoring(PrefixTree tree, double wrongLabel) {
        Evidence evidence = new WalkEvidence(priors, tree.symbols());
        return new Scoring(evidence, wrongLabel, Contexts.advantage(tree, evidence));
    }

    @Override
    public Rebuilder rebuilder(Folding folding) {
        return new BusiestFirst(folding);
    }

    @Override
    public Method fitted(Hypothesis machine, int symbols) {
        return new ByWalks(weighing, priors.fitted(machine, symbols));
    }

    @Override
    public boolean presumesAccepting(int degree, int departures, int symbols) {
        return departures > 0 && new WalkLikelihood(priors, symbols).chanceOfAccepting(degree, departures) > LIKELY;
    }
}
