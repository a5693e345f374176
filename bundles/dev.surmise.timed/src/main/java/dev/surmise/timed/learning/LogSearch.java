package dev.surmise.timed.learning;

import dev.surmise.timed.internal.conformance.Runaway;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.search.Search;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Explains a log. Any finite log has an automaton that merely lists it, so the search is stopped on the way there. */
final class LogSearch implements Listener {
    private final Search search;
    private final Listener listener;
    private long generationsLeft;

    private static final class GiveUp extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private LogSearch(Search search, long generations, Listener listener) {
        this.search = search;
        this.generationsLeft = generations;
        this.listener = listener;
    }

    /** Returns the run that the champion fails soonest, if the search gives up. */
    static Optional<Trace> explain(Search search, List<Trace> log, int polish, long generations, Listener listener) {
        try {
            return search.explain(log, polish, new LogSearch(search, generations, listener));
        } catch (GiveUp hopeless) {
            State state = new State(search.champion());
            return log.stream().filter(run -> !state.passes(run)).min(Comparator.comparingInt(state::explain));
        }
    }

    @Override
    public void generationEnded(double bestCost, double meanCost) {
        listener.generationEnded(bestCost, meanCost);
        if (--generationsLeft < 0 || Runaway.neverSettles(search.champion(), 0)) {
            throw new GiveUp();
        }
    }
}
