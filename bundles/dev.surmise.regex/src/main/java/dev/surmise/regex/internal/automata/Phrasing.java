package dev.surmise.regex.internal.automata;

import dev.surmise.regex.internal.syntax.CharSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Looks for a short pattern for an automaton, by hill climbing over the ways to write it with empty moves. */
final class Phrasing {
    private static final int STARTS = 60;

    private static final int KEPT = 5;
    private static final List<Double> LEANINGS = List.of(0.0, 0.5, 0.8, 1.0, 1.0);

    private final Residuals residuals;
    private final Runnable checkpoint;
    private final Set<String> found = new LinkedHashSet<>();
    private final Map<CharSet, String> spellings = new HashMap<>();
    private List<Residuals.Lean> leans = List.of();
    private long order;
    private int shortest = Integer.MAX_VALUE;

    private Phrasing(Dfa dfa, Runnable checkpoint) {
        residuals = new Residuals(dfa);
        this.checkpoint = checkpoint;
    }

    /** The shortest patterns found, if any is not huge. The automaton must accept something. */
    static List<String> of(Dfa dfa, int steps, SplittableRandom random, Runnable checkpoint) {
        Phrasing phrasing = new Phrasing(dfa, checkpoint);
        for (int start = 0; start < STARTS; start++) {
            double leaning = LEANINGS.get(start % LEANINGS.size());
            boolean plainOnly = start % 2 == 0;
            double trimming = start % 3 / 2.0;
            phrasing.consider(
                    IntStream.range(0, dfa.size())
                            .mapToObj(state -> phrasing.residuals.lean(state, leaning, trimming, plainOnly, random))
                            .toList(),
                    start);
        }
        for (int step = 0; step < steps && !phrasing.found.isEmpty(); step++) {
            List<Residuals.Lean> other = new ArrayList<>(phrasing.leans);
            int state = random.nextInt(dfa.size());
            other.set(state, phrasing.residuals.lean(state, 0.7, 0.5, random.nextBoolean(), random));
            phrasing.consider(other, other.equals(phrasing.leans) ? random.nextLong() : phrasing.order);
        }
        return phrasing.found.stream()
                .sorted(Comparator.comparingInt(String::length))
                .limit(KEPT)
                .toList();
    }

    private void consider(List<Residuals.Lean> otherLeans, long otherOrder) {
        checkpoint.run();
        Elimination elimination = new Elimination();
        residuals.write(elimination::connect, Elimination.EXIT, otherLeans);
        elimination
                .run(Math.floorMod(otherOrder, 3) / 2.0, new SplittableRandom(otherOrder))
                .map(term -> term.text(spellings))
                .ifPresent(pattern -> {
                    found.add(pattern);
                    if (pattern.length() <= shortest) {
                        shortest = pattern.length();
                        leans = otherLeans;
                        order = otherOrder;
                    }
                });
    }
}
