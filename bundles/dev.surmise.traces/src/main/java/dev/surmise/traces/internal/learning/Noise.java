package dev.surmise.traces.internal.learning;

import dev.surmise.traces.internal.search.Effort;
import dev.surmise.traces.internal.search.Found;
import dev.surmise.traces.internal.search.Search;
import dev.surmise.traces.internal.search.Watch;
import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.machines.TransitionTable;
import dev.surmise.traces.samples.Label;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Searches among wrong labels. A good trace labelled bad is overruled at a price. A bad one labelled good shows by an
 * edge or an ending that is far rarer than its state's others, so such traces are set aside and the search repeated.
 */
final class Noise {
    private static final int ROUNDS = 5;
    private static final double SUSPICIOUS = 2;

    private final int symbols;
    private final Search search;
    private final double share;

    Noise(int symbols, Search search, double share) {
        this.symbols = symbols;
        this.search = search;
        this.share = share;
    }

    Found search(List<Tally> traces, Found start, Effort effort, Watch watch) {
        double price = Math.log((1 - share) / share);
        Found clean = start;
        for (int round = ROUNDS; round > 0; round--) {
            Found all = search.run(
                    new Search.Task(
                            traces,
                            price,
                            clean.machines().isEmpty() ? effort.times(0.25 / ROUNDS) : Effort.NONE,
                            watch.share(0.5 / round)),
                    clean);
            List<Tally> kept = withoutSuspects(traces, all.table(symbols));
            clean = search.run(new Search.Task(kept, price, effort.times(0.5 / ROUNDS), watch.share(1.0 / round)), all);
        }
        return clean;
    }

    /** Of the traces that a machine misjudges, as many as are allowed, the least repeated first. */
    static Set<Tally> doubted(List<Tally> traces, TransitionTable table, long allowed) {
        List<Tally> misjudged = new ArrayList<>(Tally.misjudged(traces, table));
        misjudged.sort(Comparator.comparingInt(Tally::copies));
        return new HashSet<>(first(misjudged, allowed));
    }

    private List<Tally> withoutSuspects(List<Tally> traces, TransitionTable table) {
        Traffic traffic = new Traffic(table, traces);
        List<Tally> suspects = new ArrayList<>(traces.stream()
                .filter(tally -> tally.trace().label() == Label.GOOD && traffic.usualness(tally) < SUSPICIOUS * share)
                .toList());
        suspects.sort(Comparator.comparingDouble(tally -> traffic.usualness(tally)));
        Set<Tally> dropped = new HashSet<>(first(suspects, (long) (share * Tally.copies(traces))));
        return traces.stream().filter(tally -> !dropped.contains(tally)).toList();
    }

    /** The first traces that fit in so many copies. */
    private static List<Tally> first(List<Tally> traces, long copies) {
        List<Tally> taken = new ArrayList<>();
        long left = copies;
        for (Tally tally : traces) {
            if (tally.copies() <= left) {
                taken.add(tally);
                left -= tally.copies();
            }
        }
        return taken;
    }
}
