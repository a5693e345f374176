package dev.surmise.timed.learning;

import dev.surmise.timed.internal.conformance.Runaway;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Explains a log. Any finite log has an automaton that merely lists it, so the search is stopped on the way there. */
final class LogSearch implements Listener {
    private static final int LOOKAHEAD = 200;
    private static final int LEAST_POLISH = 8;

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
            Optional<Trace> unexplained = new LogSearch(search, generations, listener).explain(log, polish);
            return unexplained.isEmpty() ? unexplained : soonestFailed(search, log);
        } catch (GiveUp hopeless) {
            return soonestFailed(search, log);
        }
    }

    private static Optional<Trace> soonestFailed(Search search, List<Trace> log) {
        return new State(search.champion()).failures(log).findFirst();
    }

    /** Each individual is scored on each lesson, so of a long run the search sees only as much as it has needed. */
    private Optional<Trace> explain(List<Trace> log, int polish) {
        List<Trace> shown =
                new ArrayList<>(log.stream().map(run -> beyond(run, 0)).toList());
        int calm = 0;
        while (true) {
            Optional<Trace> unexplained = search.explain(shown, calm, this);
            if (unexplained.isPresent()) {
                return unexplained;
            }
            Optional<Trace> failed = soonestFailed(search, log);
            if (failed.isEmpty() && calm > 0) {
                return failed;
            }
            failed.ifPresent(run -> shown.add(beyond(run, new State(search.champion()).explain(run))));
            calm = failed.isEmpty() ? shortened(polish, shown) : 0;
        }
    }

    /** A generation's cost grows faster than the lessons' length, so long ones get fewer. */
    private static int shortened(int polish, List<Trace> shown) {
        int longest = shown.stream().mapToInt(Trace::length).reduce(LOOKAHEAD, Math::max);
        return Math.max(LEAST_POLISH, polish * LOOKAHEAD / longest);
    }

    private static Trace beyond(Trace run, int position) {
        return run.through(Math.min(run.length() - 1, position + LOOKAHEAD));
    }

    @Override
    public void generationEnded(double bestCost, double meanCost) {
        listener.generationEnded(bestCost, meanCost);
        if (--generationsLeft < 0 || Runaway.neverSettles(search.champion(), 0)) {
            throw new GiveUp();
        }
    }
}
