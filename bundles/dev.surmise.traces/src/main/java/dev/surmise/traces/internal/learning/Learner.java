package dev.surmise.traces.internal.learning;

import dev.surmise.traces.internal.folding.Scoring;
import dev.surmise.traces.internal.search.Found;
import dev.surmise.traces.internal.search.Method;
import dev.surmise.traces.internal.search.Search;
import dev.surmise.traces.internal.search.Watch;
import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.machines.TransitionTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;

/** Searches on a part of a large sample, and adds the traces that the result gets wrong until there is none. */
public final class Learner {
    /** More events than this tell little more about the busy edges, and slow every move down. */
    private static final int WORKING_EVENTS = 100_000;
    /** The first rounds add only some of the misjudged traces, since one often stands for many. */
    private static final int THRIFTY_ROUNDS = 4;

    private static final int LATER_EFFORT_DIVISOR = 10;

    private final int symbols;
    private final Search search;
    private final SplittableRandom random;
    private final double wrongLabels;
    private final int maxStates;

    public Learner(int symbols, Search search, SplittableRandom random, double wrongLabels, int maxStates) {
        this.maxStates = maxStates;
        this.symbols = symbols;
        this.search = search;
        this.random = random;
        this.wrongLabels = wrongLabels;
    }

    /** Trusts the evidence less and less, until the machine has few enough states. */
    public Found learn(List<Tally> traces, Found start, double effort, Watch watch) {
        if (maxStates == Integer.MAX_VALUE) {
            return fit(traces, start, effort, watch);
        }
        Found found = fit(traces, start, effort / LATER_EFFORT_DIVISOR, watch.share(0.3));
        while (found.table(symbols).minimalWithDeadEnds().states() > maxStates && !watch.isOver()) {
            Optional<Method> coarser = found.method().coarser();
            if (coarser.isEmpty()) {
                break;
            }
            Found next = fit(traces, Found.nothing(coarser.get()), effort / LATER_EFFORT_DIVISOR, watch.share(0.3));
            found = next.machines().isEmpty() ? found : next;
        }
        return found;
    }

    private Found fit(List<Tally> traces, Found start, double effort, Watch watch) {
        List<Tally> working = new ArrayList<>(some(traces, WORKING_EVENTS));
        boolean whole = working.size() == traces.size();
        Watch first = whole ? watch : watch.share(0.6);
        long allowed = Math.round(wrongLabels * Tally.copies(traces));
        Found found = start;
        List<Tally> trusted = traces;
        if (allowed > 0) {
            found = new Noise(symbols, search, wrongLabels).search(working, start, effort, first.share(0.8));
            Set<Tally> doubted = Noise.doubted(traces, found.table(symbols), allowed);
            trusted = traces.stream().filter(tally -> !doubted.contains(tally)).toList();
            working.removeAll(doubted);
        }
        found = search.run(new Search.Task(working, Scoring.FORBIDDEN, effort, first), found);
        for (int round = 0; !whole && !watch.isOverdue(); round++) {
            TransitionTable table = found.table(symbols);
            List<Tally> misjudged = trusted.stream()
                    .filter(tally -> !table.agrees(tally.trace()))
                    .toList();
            if (misjudged.isEmpty()) {
                break;
            }
            boolean thrifty = round < THRIFTY_ROUNDS;
            working.addAll(some(
                    misjudged, thrifty ? WORKING_EVENTS / 2 : (long) WORKING_EVENTS << Math.min(round, Short.SIZE)));
            Found next = search.run(
                    new Search.Task(
                            working, Scoring.FORBIDDEN, thrifty ? effort / LATER_EFFORT_DIVISOR : 0, watch.share(0.5)),
                    found);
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
