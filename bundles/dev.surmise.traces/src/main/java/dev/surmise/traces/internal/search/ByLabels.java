package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.folding.Evidence;
import dev.surmise.traces.internal.folding.Folding;
import dev.surmise.traces.internal.folding.Hypothesis;
import dev.surmise.traces.internal.folding.Scoring;
import dev.surmise.traces.internal.tree.PrefixTree;
import dev.surmise.traces.internal.tree.Weighing;

/** For traces that are no walks: a merge is as good as the number of equal labels that it brings together. */
public enum ByLabels implements Method, Evidence {
    METHOD;

    @Override
    public Weighing weighing() {
        return Weighing.LABELS;
    }

    @Override
    public Scoring scoring(PrefixTree tree, double wrongLabel) {
        return new Scoring(this, wrongLabel, new int[tree.size()]);
    }

    @Override
    public Rebuilder rebuilder(Folding folding) {
        return new BlueFringe(folding);
    }

    @Override
    public Method fitted(Hypothesis machine, int symbols) {
        return this;
    }

    @Override
    public boolean presumesAccepting(int degree, int departures, int symbols) {
        return false;
    }

    @Override
    public double state(int degree, int departures, int stops, int rejects) {
        return stops + rejects > 0 ? -1 : 0;
    }

    @Override
    public double edge(int traffic) {
        return 0;
    }
}
