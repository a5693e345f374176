package dev.surmise.regex.internal.automata;

import dev.surmise.regex.internal.syntax.Node;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes an automaton as a pattern, by removing its states one by one. The order decides the length. */
final class Elimination {
    static final int EXIT = -2;

    private static final int LARGEST_TERM = 300;
    private static final int ENTRY = -1;

    private final Map<Integer, Map<Integer, Term>> edges = new TreeMap<>();

    Elimination() {
        connect(ENTRY, 0, Term.Row.EMPTY);
    }

    /** Empty if the pattern grows huge. The noise varies the order. */
    Optional<Term> run(double noise, SplittableRandom random) {
        while (edges.size() > 1) {
            Map<Integer, Double> growth = new TreeMap<>();
            edges.keySet().stream()
                    .filter(state -> state != ENTRY)
                    .forEach(state ->
                            growth.put(state, (1 + growth(state)) * (1 + (0.01 + noise) * random.nextDouble())));
            int state = Collections.min(growth.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            Map<Integer, Term> leaving = Objects.requireNonNull(edges.remove(state));
            Term loop = Term.times(
                    Objects.requireNonNullElse(leaving.remove(state), Term.Row.EMPTY), 0, Node.Repeat.UNBOUNDED);
            for (Map.Entry<Integer, Map<Integer, Term>> source : edges.entrySet()) {
                Term into = source.getValue().remove(state);
                if (into != null) {
                    leaving.forEach(
                            (target, out) -> connect(source.getKey(), target, Term.row(List.of(into, loop, out))));
                    if (source.getValue().values().stream().anyMatch(term -> term.size() > LARGEST_TERM)) {
                        return Optional.empty();
                    }
                }
            }
        }
        return edges.values().stream()
                .flatMap(targets -> targets.values().stream())
                .findFirst();
    }

    /** How much text removing a state would copy (Delgado and Morais, 2004). */
    private int growth(int state) {
        List<Term> into = edges.entrySet().stream()
                .filter(it -> it.getKey() != state)
                .flatMap(it -> Stream.ofNullable(it.getValue().get(state)))
                .toList();
        List<Term> out = edges.getOrDefault(state, Map.of()).entrySet().stream()
                .filter(it -> it.getKey() != state)
                .map(Map.Entry::getValue)
                .toList();
        int loop = edges.getOrDefault(state, Map.of())
                .getOrDefault(state, Term.Row.EMPTY)
                .size();
        return Math.max(
                0,
                into.stream().mapToInt(Term::size).sum() * (out.size() - 1)
                        + out.stream().mapToInt(Term::size).sum() * (into.size() - 1)
                        + loop * (into.size() * out.size() - 1));
    }

    void connect(int from, int to, Term term) {
        edges.computeIfAbsent(from, key -> new TreeMap<>()).merge(to, term, Term::either);
    }
}
