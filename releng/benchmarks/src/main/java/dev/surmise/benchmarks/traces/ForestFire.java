package dev.surmise.benchmarks.traces;

import dev.surmise.traces.machines.TransitionTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Grows machines that resemble software's, as the STAMINA competition did (Walkinshaw et al., EMSE 18, 2013). */
final class ForestFire {
    private static final int GROWN = 160;
    private static final int FEWEST = 41;
    private static final int MOST = 59;
    private static final double FORWARD = 0.31;
    private static final double BACKWARD = FORWARD * 0.385;
    private static final double LOOP = 0.2;
    private static final double PARALLEL = 0.2;

    private final Random random;
    private final int[][] next;
    private final boolean[] accepting = new boolean[GROWN];

    private ForestFire(int symbols, Random random) {
        this.random = random;
        next = new int[GROWN][symbols];
        for (int state = 0; state < GROWN; state++) {
            Arrays.fill(next[state], -1);
            accepting[state] = random.nextBoolean();
        }
    }

    /** A minimal machine of about 50 states that uses every symbol. */
    static TransitionTable machine(int symbols, Random random) {
        while (true) {
            TransitionTable machine = new ForestFire(symbols, random).grow().minimal();
            boolean allUsed = IntStream.range(0, symbols)
                    .allMatch(symbol ->
                            IntStream.range(0, machine.states()).anyMatch(state -> machine.next(state, symbol) >= 0));
            if (machine.states() >= FEWEST && machine.states() <= MOST && allUsed) {
                return machine;
            }
        }
    }

    private TransitionTable grow() {
        for (int state = 1; state < GROWN; state++) {
            int ambassador;
            do {
                ambassador = random.nextInt(state + 1);
            } while (free(ambassador).length == 0);
            link(ambassador, state);
            if (random.nextDouble() < LOOP) {
                link(state, state);
            }
            BitSet visited = new BitSet();
            visited.set(state);
            visited.set(ambassador);
            burn(state, ambassador, visited);
        }
        return new TransitionTable(next, accepting);
    }

    private void burn(int newcomer, int from, BitSet visited) {
        List<Integer> burnt = some(IntStream.range(0, newcomer).filter(it -> leads(it, from)), FORWARD, visited);
        burnt.addAll(some(IntStream.range(0, newcomer).filter(it -> leads(from, it)), BACKWARD, visited));
        for (int state : burnt) {
            boolean outwards = random.nextBoolean();
            link(outwards ? newcomer : state, outwards ? state : newcomer);
        }
        burnt.forEach(state -> burn(newcomer, state, visited));
    }

    private List<Integer> some(IntStream neighbours, double more, BitSet visited) {
        List<Integer> unvisited = new ArrayList<>(
                neighbours.filter(it -> !visited.get(it)).boxed().toList());
        Collections.shuffle(unvisited, random);
        List<Integer> chosen = new ArrayList<>(unvisited.subList(0, Math.min(unvisited.size(), geometric(more))));
        chosen.forEach(visited::set);
        return chosen;
    }

    private boolean leads(int from, int to) {
        return Arrays.stream(next[from]).anyMatch(it -> it == to);
    }

    private void link(int from, int to) {
        edge(from, to);
        boolean sameWay = random.nextBoolean();
        for (int extra = geometric(PARALLEL); extra > 0; extra--) {
            edge(sameWay ? from : to, sameWay ? to : from);
        }
    }

    private void edge(int from, int to) {
        int[] free = free(from);
        if (free.length > 0) {
            next[from][free[random.nextInt(free.length)]] = to;
        }
    }

    private int[] free(int state) {
        return IntStream.range(0, next[state].length)
                .filter(it -> next[state][it] < 0)
                .toArray();
    }

    private int geometric(double more) {
        int count = 0;
        while (random.nextDouble() < more) {
            count++;
        }
        return count;
    }
}
