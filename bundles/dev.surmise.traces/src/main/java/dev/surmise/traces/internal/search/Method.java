package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.folding.Folding;
import dev.surmise.traces.internal.folding.Hypothesis;
import dev.surmise.traces.internal.folding.Scoring;
import dev.surmise.traces.internal.tree.PrefixTree;
import dev.surmise.traces.internal.tree.Weighing;
import dev.surmise.traces.machines.TransitionTable;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** A way to judge merges and machines, and to pick the next merge. */
public interface Method {
    /** Only a state that few traces reach can be accepting without any having ended there. */
    int TRACES_PER_RARE_VISIT = 15;

    Weighing weighing();

    Scoring scoring(PrefixTree tree, double wrongLabel);

    /** For one thread. */
    Rebuilder rebuilder(Folding folding);

    /** The same method, with its priors estimated from a machine. */
    Method fitted(Hypothesis machine, int symbols);

    /** A method that gives fewer states, if there is one. */
    default Optional<Method> coarser() {
        return Optional.empty();
    }

    /** Whether traces may end at a state where none has. */
    boolean presumesAccepting(int degree, int departures, int symbols);

    default TransitionTable table(Hypothesis machine, int symbols) {
        int[][] next = new int[machine.states()][symbols];
        for (int[] row : next) {
            Arrays.fill(row, -1);
        }
        for (int link = 0; link < machine.links(); link++) {
            next[machine.from(link)][machine.symbol(link)] = machine.to(link);
        }
        // Without bad traces, nothing would speak against a wrong guess.
        boolean guarded = IntStream.range(0, machine.states()).anyMatch(state -> machine.rejects(state) > 0);
        int rare = IntStream.range(0, machine.states()).map(machine::stops).sum() / TRACES_PER_RARE_VISIT;
        boolean[] accepting = new boolean[machine.states()];
        for (int state = 0; state < accepting.length; state++) {
            accepting[state] = machine.stops(state) + machine.rejects(state) > 0
                    ? machine.stops(state) >= machine.rejects(state)
                    : guarded
                            && machine.departures(state) <= rare
                            && presumesAccepting(machine.degree(state), machine.departures(state), symbols);
        }
        return new TransitionTable(next, accepting);
    }
}
