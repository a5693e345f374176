package dev.surmise.traces.internal.learning;

import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.samples.Trace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** The part of a sample that the search sees. */
final class WorkingSet {
    /** More events than this tell little more about the busy edges, and slow every move down. */
    static final int EVENTS = 100_000;

    private final Map<Trace, Tally> tallies = new LinkedHashMap<>();

    /**
     * Draws it.
     *
     * @param repeats whether repeats count. Then each copy has the same chance, or a few common traces would stand there
     *     with all their copies and the other common ones not at all, and the search would explain that with states.
     */
    WorkingSet(List<Tally> traces, boolean repeats, Random random) {
        long distinct =
                traces.stream().mapToLong(tally -> tally.trace().length()).sum();
        long all = traces.stream()
                .mapToLong(tally -> (long) tally.copies() * tally.trace().length())
                .sum();
        double chance = (double) EVENTS / (repeats ? all : distinct);
        for (Tally tally : traces) {
            int copies = distinct <= EVENTS
                    ? tally.copies()
                    : (int) (chance * (repeats ? tally.copies() : 1) + random.nextDouble());
            if (copies > 0) {
                tallies.put(
                        tally.trace(), repeats && copies < tally.copies() ? new Tally(tally.trace(), copies) : tally);
            }
        }
        if (tallies.isEmpty()) {
            add(traces.subList(0, Math.min(1, traces.size())));
        }
    }

    /** Adds one copy of each trace that is missing, and says whether any was. */
    boolean add(List<Tally> traces) {
        int before = tallies.size();
        traces.forEach(tally -> tallies.putIfAbsent(tally.trace(), new Tally(tally.trace(), 1)));
        return tallies.size() > before;
    }

    void remove(Set<Tally> traces) {
        traces.forEach(tally -> tallies.remove(tally.trace()));
    }

    List<Tally> tallies() {
        return List.copyOf(tallies.values());
    }
}
