package dev.surmise.traces.internal.learning;

import dev.surmise.traces.internal.folding.Scoring;
import dev.surmise.traces.internal.search.Effort;
import dev.surmise.traces.internal.search.Found;
import dev.surmise.traces.internal.search.Method;
import dev.surmise.traces.internal.search.Search;
import dev.surmise.traces.internal.search.Watch;
import dev.surmise.traces.internal.tree.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;

/** Searches on a part of a large sample, and adds the traces that the result gets wrong until there is none. */
public final class Learner {
    /** The first rounds add only some of the misjudged traces, since one often stands for many. */
    private static final int THRIFTY_ROUNDS = 4;
    /** The share of the effort for one of several searches in a row. */
    private static final double BRIEF = 0.1;

    private final int symbols;
    private final Search search;
    private final SplittableRandom random;
    private final double wrongLabels;
    private final int maxStates;

    public Learner(int symbols, Search search, SplittableRandom random, double wrongLabels, int maxStates) {
        this.symbols = symbols;
        this.search = search;
        this.random = random;
        this.wrongLabels = wrongLabels;
        this.maxStates = maxStates;
    }

    /** Where the machine has too many states, it trusts the evidence less and less. */
    public Found learn(List<Tally> traces, Found start, Effort effort, Watch watch) {
        if (maxStates == Integer.MAX_VALUE) {
            return fit(traces, start, effort, watch);
        }
        Found smallest = fit(traces, start, effort.times(BRIEF), watch.share(0.3));
        Optional<Method> coarser = smallest.method().coarser();
        while (states(smallest) > maxStates && coarser.isPresent() && !watch.isOver()) {
            Found next = fit(traces, Found.nothing(coarser.get()), effort.times(BRIEF), watch.share(0.3));
            smallest = next.machines().isEmpty() || states(next) > states(smallest) ? smallest : next;
            coarser = next.method().coarser();
        }
        Found thorough = fit(traces, smallest, effort, watch);
        return states(thorough) <= Math.max(maxStates, states(smallest)) ? thorough : smallest;
    }

    private int states(Found found) {
        return found.table(symbols).minimalWithDeadEnds().states();
    }

    private Found fit(List<Tally> traces, Found start, Effort effort, Watch watch) {
        WorkingSet working = new WorkingSet(traces, start.method().weighing().repeats(), new Random(random.nextLong()));
        boolean whole = working.tallies().size() == traces.size();
        if (!whole) {
            working.add(Traffic.witnesses(start.table(symbols), traces));
        }
        Watch first = whole ? watch : watch.share(0.7);
        long allowed = Math.round(wrongLabels * Tally.copies(traces));
        Found found = start;
        List<Tally> trusted = traces;
        if (allowed > 0) {
            found = new Noise(symbols, search, wrongLabels).search(working.tallies(), start, effort, first.share(0.8));
            Set<Tally> doubted = Noise.doubted(traces, found.table(symbols), allowed);
            trusted = traces.stream().filter(tally -> !doubted.contains(tally)).toList();
            working.remove(doubted);
        }
        found = search.run(new Search.Task(working.tallies(), Scoring.FORBIDDEN, effort, first), found);
        return whole ? found : extend(found, working, trusted, effort, watch);
    }

    private Found extend(Found start, WorkingSet working, List<Tally> traces, Effort effort, Watch watch) {
        Found found = start;
        for (int round = 0; !watch.isOverdue(); round++) {
            boolean thrifty = round < THRIFTY_ROUNDS;
            long events = thrifty ? WorkingSet.EVENTS / 2 : (long) WorkingSet.EVENTS << Math.min(round, Short.SIZE);
            if (!working.add(some(Tally.misjudged(traces, found.table(symbols)), events))) {
                break;
            }
            Search.Task task = new Search.Task(
                    working.tallies(),
                    Scoring.FORBIDDEN,
                    thrifty ? effort.times(BRIEF) : Effort.NONE,
                    watch.share(0.5));
            Found next = search.run(task, found);
            found = new Found(next.method(), next.machines(), found.settled() && !watch.isOver());
        }
        return found;
    }

    /** At least one, if there is any. */
    private List<Tally> some(List<Tally> traces, long events) {
        List<Tally> shuffled = new ArrayList<>(traces);
        Collections.shuffle(shuffled, new Random(random.nextLong()));
        int count = 0;
        for (long taken = 0; count < shuffled.size() && taken < events; count++) {
            taken += shuffled.get(count).trace().length();
        }
        return shuffled.subList(0, count);
    }
}
