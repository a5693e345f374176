package dev.surmise.regex.internal.automata;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Turns an automaton into one with empty moves, which is what optional parts and overlapping branches are. Where all
 * that one state accepts another accepts too, the larger may go on as the smaller, and spell out only what is left.
 */
final class Residuals {
    private static final int NONE = -1;

    private final Dfa dfa;
    private final int[] distances;
    private final boolean[][] includes;

    /** Stands for what a state accepts, though it may leave out what another covers. */
    private record Rest(int state, int covered) {}

    /**
     * The smaller state that a state goes on as, if any.
     *
     * @param trims whether it leaves out all that the smaller one covers, and not just whole moves
     */
    record Lean(int smaller, boolean trims) {}

    /** Receives the moves. States are numbered from 0, the start. */
    @FunctionalInterface
    interface Moves {
        void add(int from, int to, Term term);
    }

    Residuals(Dfa dfa) {
        this.dfa = dfa;
        distances = dfa.distances();
        includes = new boolean[dfa.size()][dfa.size()];
        for (int large = 0; large < dfa.size(); large++) {
            for (int small = 0; small < dfa.size(); small++) {
                includes[large][small] =
                        dfa.accepting().get(large) || !dfa.accepting().get(small);
            }
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int large = 0; large < dfa.size(); large++) {
                for (int small = 0; small < dfa.size(); small++) {
                    for (int letter = 0; letter < dfa.letters().size() && includes[large][small]; letter++) {
                        includes[large][small] = includes[dfa.step(large, letter)][dfa.step(small, letter)];
                        changed |= !includes[large][small];
                    }
                }
            }
        }
    }

    /** One way for a state to be written, by the chances that it goes on as a smaller one, and that it trims. */
    Lean lean(int state, double leaning, double trimming, boolean plainOnly, SplittableRandom random) {
        return new Lean(
                random.nextDouble() < leaning ? smaller(state, plainOnly, random) : NONE,
                random.nextDouble() < trimming);
    }

    void write(Moves moves, int exit, List<Lean> leans) {

        List<Rest> rests = new ArrayList<>(List.of(new Rest(0, NONE)));
        Map<Rest, Integer> numbers = new HashMap<>(Map.of(rests.get(0), 0));
        Function<Rest, Integer> number = rest -> numbers.computeIfAbsent(rest, fresh -> {
            rests.add(fresh);
            return rests.size() - 1;
        });
        for (int from = 0; from < rests.size(); from++) {
            int state = rests.get(from).state();
            int covered = rests.get(from).covered();
            boolean trims = covered != NONE || leans.get(state).trims();
            if (covered == NONE) {
                covered = leans.get(state).smaller();
                if (covered != NONE) {
                    moves.add(from, number.apply(new Rest(covered, NONE)), Term.Row.EMPTY);
                }
            }
            if (dfa.accepting().get(state)
                    && (covered == NONE || !dfa.accepting().get(covered))) {
                moves.add(from, exit, Term.Row.EMPTY);
            }
            for (int letter = 0; letter < dfa.letters().size(); letter++) {
                int target = dfa.step(state, letter);
                int known =
                        covered == NONE || distances[dfa.step(covered, letter)] < 0 ? NONE : dfa.step(covered, letter);
                if (distances[target] >= 0 && (known == NONE || !includes[known][target])) {
                    moves.add(
                            from,
                            number.apply(new Rest(target, trims ? known : NONE)),
                            new Term.Chars(dfa.letters().get(letter)));
                }
            }
        }
    }

    /** One of the largest states within a state, most likely the one that shares the most moves with it. */
    private int smaller(int state, boolean plainOnly, SplittableRandom random) {
        int[] within = IntStream.range(0, dfa.size())
                .filter(other -> distances[other] >= 0 && includes[state][other] && !includes[other][state])
                .filter(other -> !plainOnly || isPlain(other))
                .toArray();
        int best = NONE;
        double most = -1;
        for (int other : within) {
            double shared = (0.5
                            + IntStream.range(0, dfa.letters().size())
                                    .filter(letter -> distances[dfa.step(other, letter)] >= 0
                                            && dfa.step(other, letter) == dfa.step(state, letter))
                                    .count())
                    * random.nextDouble();
            if (shared > most
                    && IntStream.of(within).noneMatch(third -> includes[third][other] && !includes[other][third])) {
                most = shared;
                best = other;
            }
        }
        return best;
    }

    /** Whether all its moves lead to one state, as within a counted repeat. */
    private boolean isPlain(int state) {
        return dfa.next().get(state).stream()
                        .filter(target -> distances[target] >= 0)
                        .distinct()
                        .count()
                <= 1;
    }
}
