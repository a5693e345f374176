package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.folding.Hypothesis;
import dev.surmise.traces.machines.TransitionTable;
import java.util.List;

/**
 * The machines that a search has ended with.
 *
 * @param machines the best first
 * @param settled false if time or effort ran out while it still got better
 */
public record Found(Method method, List<Hypothesis> machines, boolean settled) {
    /** A start for a first search. */
    public static Found nothing(Method method) {
        return new Found(method, List.of(), false);
    }

    public TransitionTable table(int symbols) {
        return method.table(machines.isEmpty() ? Hypothesis.EMPTY : machines.get(0), symbols);
    }
}
