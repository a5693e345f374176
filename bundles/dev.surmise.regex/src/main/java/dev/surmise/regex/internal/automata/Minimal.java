package dev.surmise.regex.internal.automata;

import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Tree;
import dk.brics.automaton.Automaton;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds minimal automata. Their states are numbered breadth first, by the letters that read best. */
public final class Minimal {
    /** Before minimising. The subset construction of dk.brics has no limit of its own. */
    private static final int MOST_STATES = 3000;

    private Minimal() {}

    /** Of what a pattern matches as a whole; empty if it takes too many states. */
    public static Optional<Dfa> of(Tree tree) {
        if (Product.isHuge(tree)) {
            return Optional.empty();
        }
        List<CharSet> letters = CharSet.readableFirst(Tree.letters(List.of(tree)));
        String examples = letters.stream().map(CharSet::example).collect(Collectors.joining());
        return explore(
                letters,
                Set.of(Product.automaton(tree.root(), examples).getInitialState()),
                (states, letter) -> Product.step(states, examples.charAt(letter)),
                Product::accepts);
    }

    /** The shortest strings that only the automaton or only the pattern accepts; empty if they cannot be compared. */
    public static Optional<List<String>> differences(Dfa dfa, Tree tree) {
        return exactly(tree)
                .flatMap(other -> minus(dfa, other)
                        .flatMap(one -> minus(other, dfa)
                                .map(two -> Stream.of(one, two)
                                        .filter(rest -> !rest.isEmpty())
                                        .map(rest -> rest.shortestFrom(0))
                                        .toList())));
    }

    /** Empty too if an automaton cannot say all that the pattern does. */
    static Optional<Dfa> exactly(Tree tree) {
        return Product.isPlain(tree) ? of(tree) : Optional.empty();
    }

    /** Of the strings that one accepts and the other does not. */
    static Optional<Dfa> minus(Dfa one, Dfa other) {
        List<CharSet> letters = CharSet.readableFirst(CharSet.partition(
                Stream.concat(one.letters().stream(), other.letters().stream()).toList()));
        List<String> examples = letters.stream().map(CharSet::example).toList();
        return explore(
                letters,
                List.of(0, 0),
                (pair, letter) -> List.of(
                        one.run(pair.get(0), examples.get(letter)), other.run(pair.get(1), examples.get(letter))),
                pair -> one.accepting().get(pair.get(0)) && !other.accepting().get(pair.get(1)));
    }

    private static <S> Optional<Dfa> explore(
            List<CharSet> letters, S start, BiFunction<S, Integer, S> step, Predicate<S> accepts) {
        return numbered(letters, start, step, accepts).flatMap(dfa -> {
            State nowhere = new State();
            return numbered(
                    letters,
                    Automaton.minimize(automaton(dfa)).getInitialState(),
                    (state, letter) -> Objects.requireNonNullElse(state.step((char) letter.intValue()), nowhere),
                    State::isAccept);
        });
    }

    private static <S> Optional<Dfa> numbered(
            List<CharSet> letters, S start, BiFunction<S, Integer, S> step, Predicate<S> accepts) {
        List<S> states = new ArrayList<>(List.of(start));
        Map<S, Integer> numbers = new HashMap<>(Map.of(start, 0));
        List<List<Integer>> next = new ArrayList<>();
        BitSet accepting = new BitSet();
        while (next.size() < states.size()) {
            if (states.size() > MOST_STATES) {
                return Optional.empty();
            }
            S state = states.get(next.size());
            accepting.set(next.size(), accepts.test(state));
            next.add(IntStream.range(0, letters.size())
                    .mapToObj(letter -> numbers.computeIfAbsent(step.apply(state, letter), fresh -> {
                        states.add(fresh);
                        return states.size() - 1;
                    }))
                    .toList());
        }
        return Optional.of(new Dfa(letters, next, accepting));
    }

    private static Automaton automaton(Dfa dfa) {
        List<State> states = Stream.generate(State::new).limit(dfa.size()).toList();
        for (int from = 0; from < dfa.size(); from++) {
            states.get(from).setAccept(dfa.accepting().get(from));
            for (int letter = 0; letter < dfa.letters().size(); letter++) {
                states.get(from).addTransition(new Transition((char) letter, states.get(dfa.step(from, letter))));
            }
        }
        Automaton automaton = new Automaton();
        automaton.setInitialState(states.get(0));
        return automaton;
    }
}
