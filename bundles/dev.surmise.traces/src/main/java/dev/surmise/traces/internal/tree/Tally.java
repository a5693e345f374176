package dev.surmise.traces.internal.tree;

import dev.surmise.traces.machines.TransitionTable;
import dev.surmise.traces.samples.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A trace, and how often the sample has it with that label. */
public record Tally(Trace trace, int copies) {
    public static final Comparator<Tally> ORDER = Comparator.comparing(Tally::trace, Trace::compareEvents)
            .thenComparing(tally -> tally.trace().label());

    /** How many traces some tallies stand for. */
    public static long copies(List<Tally> tallies) {
        return tallies.stream().mapToLong(Tally::copies).sum();
    }

    /** Those that a machine does not agree with. */
    public static List<Tally> misjudged(List<Tally> tallies, TransitionTable table) {
        return tallies.stream().filter(tally -> !table.agrees(tally.trace())).toList();
    }

    /** The distinct traces, in {@link #ORDER}. */
    public static List<Tally> of(List<Trace> traces) {
        List<Tally> sorted = new ArrayList<>(traces.size());
        for (Trace trace : traces) {
            sorted.add(new Tally(trace, 1));
        }
        sorted.sort(ORDER);
        List<Tally> distinct = new ArrayList<>();
        int first = 0;
        for (int i = 1; i <= sorted.size(); i++) {
            if (i == sorted.size() || ORDER.compare(sorted.get(first), sorted.get(i)) != 0) {
                distinct.add(new Tally(sorted.get(first).trace(), i - first));
                first = i;
            }
        }
        return distinct;
    }
}
