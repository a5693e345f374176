package dev.surmise.benchmarks.traces;

import dev.surmise.traces.machines.TransitionTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Draws good traces as random walks on a machine, and bad ones as a few edits of those. */
final class Walks {
    private static final double MEAN_EDITS = 3;

    private final TransitionTable machine;
    private final Random random;
    /** For each state the odds of each symbol, and last those of stopping. */
    private final double[][] odds;

    /**
     * Makes a walker.
     *
     * @param skew 0 for the competition's even odds; otherwise the spread of their logarithms
     */
    Walks(TransitionTable machine, double skew, Random random) {
        this.machine = machine;
        this.random = random;
        odds = new double[machine.states()][machine.symbols() + 1];
        for (int state = 0; state < machine.states(); state++) {
            for (int symbol = 0; symbol < machine.symbols(); symbol++) {
                odds[state][symbol] = machine.next(state, symbol) < 0 ? 0 : Math.exp(skew * random.nextGaussian());
            }
            odds[state][machine.symbols()] = machine.accepting(state) ? 0.5 : 0;
        }
    }

    List<Integer> good() {
        List<Integer> word = new ArrayList<>();
        for (int state = 0, symbol = choose(0); symbol < machine.symbols(); symbol = choose(state)) {
            word.add(symbol);
            state = machine.next(state, symbol);
        }
        return word;
    }

    /** A good trace after some edits. The machine may still accept it. */
    List<Integer> edited() {
        List<Integer> word = good();
        for (int edits = Math.max(1, poisson()); edits > 0; edits--) {
            switch (word.isEmpty() ? 0 : random.nextInt(3)) {
                case 0 -> word.add(random.nextInt(word.size() + 1), random.nextInt(machine.symbols()));
                case 1 -> word.remove(random.nextInt(word.size()));
                default -> word.set(random.nextInt(word.size()), random.nextInt(machine.symbols()));
            }
        }
        return word;
    }

    private int choose(int state) {
        double left = random.nextDouble() * Arrays.stream(odds[state]).sum();
        int last = 0;
        for (int choice = 0; choice < odds[state].length && left >= 0; choice++) {
            left -= odds[state][choice];
            last = odds[state][choice] > 0 ? choice : last;
        }
        return last;
    }

    private int poisson() {
        int count = 0;
        for (double product = random.nextDouble(); product > Math.exp(-MEAN_EDITS); product *= random.nextDouble()) {
            count++;
        }
        return count;
    }
}
