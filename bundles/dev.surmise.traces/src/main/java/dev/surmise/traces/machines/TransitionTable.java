package dev.surmise.traces.machines;

import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A state machine in numbers, for running many traces. State 0 is initial, and a symbol is an index in an alphabet. */
public final class TransitionTable {
    private final int[][] next;
    private final boolean[] accepting;

    /** Takes the arrays over. For each state and symbol, {@code next} has the target or -1. */
    public TransitionTable(int[][] next, boolean[] accepting) {
        this.next = next;
        this.accepting = accepting;
    }

    public int states() {
        return next.length;
    }

    public int symbols() {
        return next[0].length;
    }

    /** The target, or -1 if the state does not allow the symbol. */
    public int next(int state, int symbol) {
        return next[state][symbol];
    }

    public boolean accepting(int state) {
        return accepting[state];
    }

    /** The state after a trace's first events, or -1 if one of them is not allowed. */
    public int after(Trace trace, int events) {
        int state = 0;
        for (int i = 0; i < events && state >= 0; i++) {
            state = next[state][trace.event(i)];
        }
        return state;
    }

    public boolean accepts(Trace trace) {
        int state = after(trace, trace.length());
        return state >= 0 && accepting[state];
    }

    /** Whether the machine does with a trace what its label says. */
    public boolean agrees(Trace trace) {
        if (trace.label() != Label.FAILED) {
            return accepts(trace) == (trace.label() == Label.GOOD);
        }
        int state = after(trace, trace.length() - 1);
        return state >= 0 && next[state][trace.event(trace.length() - 1)] < 0;
    }

    /** The smallest machine that accepts the same traces. */
    public TransitionTable minimal() {
        return merged(blocks(true));
    }

    /** The smallest machine that also allows the same unfinished traces. */
    public TransitionTable minimalWithDeadEnds() {
        return merged(blocks(false));
    }

    /** Numbers the blocks that can be reached breadth first. Block 0 is where missing edges lead. */
    private TransitionTable merged(int[] block) {
        List<Integer> members = new ArrayList<>(List.of(0));
        Map<Integer, Integer> numbers = new HashMap<>(Map.of(block[0], 0));
        List<int[]> rows = new ArrayList<>();
        for (int i = 0; i < members.size(); i++) {
            int[] row = next[members.get(i)].clone();
            for (int symbol = 0; symbol < row.length; symbol++) {
                int to = row[symbol];
                if (to >= 0 && block[to] != 0 && numbers.putIfAbsent(block[to], members.size()) == null) {
                    members.add(to);
                }
                row[symbol] = to < 0 || block[to] == 0 ? -1 : numbers.getOrDefault(block[to], -1);
            }
            rows.add(row);
        }
        boolean[] accepts = new boolean[members.size()];
        for (int state = 0; state < accepts.length; state++) {
            accepts[state] = accepting[members.get(state)];
        }
        return new TransitionTable(rows.toArray(new int[0][]), accepts);
    }

    /** Moore's refinement. */
    private int[] blocks(boolean dropDeadEnds) {
        int[] block = new int[states()];
        for (int count = 0; ; ) {
            Map<List<Integer>, Integer> signatures = new HashMap<>(Map.of(List.of(0), 0));
            int[] finer = new int[states()];
            for (int state = 0; state < states(); state++) {
                List<Integer> signature = new ArrayList<>(List.of(accepting[state] ? 1 : dropDeadEnds ? 0 : 2));
                for (int symbol = 0; symbol < symbols(); symbol++) {
                    int to = next[state][symbol];
                    if (to >= 0 && block[to] != 0) {
                        signature.add(symbol);
                        signature.add(block[to]);
                    }
                }
                signatures.putIfAbsent(signature, signatures.size());
                finer[state] = signatures.getOrDefault(signature, 0);
            }
            if (signatures.size() == count) {
                return finer;
            }
            count = signatures.size();
            block = finer;
        }
    }
}
