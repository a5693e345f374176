package dev.surmise.regex.internal.automata;

import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Tree;
import dk.brics.automaton.Automaton;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the minimal automaton of what a pattern matches as a whole. */
public final class Minimal {
    /** Before minimising. The subset construction of dk.brics has no limit of its own. */
    private static final int MOST_STATES = 3000;

    private Minimal() {}

    /** Empty if it takes too many states. They are numbered breadth first, by the letters that read best. */
    public static Optional<Dfa> of(Tree tree) {
        if (Product.size(tree.root()) > MOST_STATES) {
            return Optional.empty();
        }
        List<CharSet> sets = Tree.letters(List.of(tree)).stream()
                .sorted(Comparator.comparingLong(
                        set -> Integer.toUnsignedLong(CharSet.READABLE.indexOf(set.example()))))
                .toList();
        String letters = sets.stream().map(CharSet::example).collect(Collectors.joining());
        return subsets(Product.automaton(tree.root(), letters), sets)
                .flatMap(dfa -> subsets(Automaton.minimize(automaton(dfa, letters)), sets));
    }

    private static Optional<Dfa> subsets(Automaton automaton, List<CharSet> letters) {
        char[] examples = letters.stream()
                .map(CharSet::example)
                .collect(Collectors.joining())
                .toCharArray();
        List<Set<State>> subsets = new ArrayList<>(List.of(Set.of(automaton.getInitialState())));
        Map<Set<State>, Integer> numbers = new HashMap<>(Map.of(subsets.get(0), 0));
        List<List<Integer>> next = new ArrayList<>();
        BitSet accepting = new BitSet();
        while (next.size() < subsets.size()) {
            if (subsets.size() > MOST_STATES) {
                return Optional.empty();
            }
            Set<State> subset = subsets.get(next.size());
            accepting.set(next.size(), Product.accepts(subset));
            List<Integer> row = new ArrayList<>();
            for (char letter : examples) {
                row.add(numbers.computeIfAbsent(Product.step(subset, letter), fresh -> {
                    subsets.add(fresh);
                    return subsets.size() - 1;
                }));
            }
            next.add(row);
        }
        return Optional.of(new Dfa(letters, next, accepting));
    }

    private static Automaton automaton(Dfa dfa, String letters) {
        List<State> states = Stream.generate(State::new).limit(dfa.size()).toList();
        for (int from = 0; from < dfa.size(); from++) {
            states.get(from).setAccept(dfa.accepting().get(from));
            for (int letter = 0; letter < letters.length(); letter++) {
                states.get(from)
                        .addTransition(new Transition(
                                letters.charAt(letter),
                                states.get(dfa.next().get(from).get(letter))));
            }
        }
        Automaton automaton = new Automaton();
        automaton.setInitialState(states.get(0));
        return automaton;
    }
}
