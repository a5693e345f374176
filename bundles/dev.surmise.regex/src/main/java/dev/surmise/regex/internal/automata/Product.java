package dev.surmise.regex.internal.automata;

import dev.surmise.regex.Mode;
import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Tree;
import dk.brics.automaton.Automaton;
import dk.brics.automaton.State;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The shortest strings on which the automata of two patterns differ. Each automaton is built from the pattern's parts,
 * as dk.brics reads another syntax, over one letter for each set of characters that no atom tells apart.
 *
 * @param exact if not, the witnesses are only guesses, and their absence proves nothing
 */
public record Product(List<String> witnesses, boolean exact) {
    /** How many pairs of states to visit. */
    public static final int THOROUGH = 200_000;

    public static final int QUICK = 2000;

    private static final int MOST_STATES = 2500;

    private record Pair(Set<State> first, Set<State> second) {}

    public static Product of(Tree first, Tree second, int mostPairs) {
        if (isHuge(first) || isHuge(second)) {
            return new Product(List.of(), false);
        }
        String letters = letters(first, second);
        Pair start = new Pair(
                Set.of(automaton(first, letters).getInitialState()),
                Set.of(automaton(second, letters).getInitialState()));
        Map<Pair, String> seen = new HashMap<>(Map.of(start, ""));
        Queue<Pair> open = new ArrayDeque<>(List.of(start));
        Map<Boolean, String> found = new TreeMap<>();
        while (!open.isEmpty() && found.size() < 2 && seen.size() < mostPairs) {
            Pair pair = open.remove();
            String text = Objects.requireNonNull(seen.get(pair));
            if (accepts(pair.first()) != accepts(pair.second())) {
                found.putIfAbsent(accepts(pair.first()), text);
            }
            for (int i = 0; i < letters.length(); i++) {
                char letter = letters.charAt(i);
                Pair next = new Pair(step(pair.first(), letter), step(pair.second(), letter));
                if (seen.putIfAbsent(next, text + letter) == null) {
                    open.add(next);
                }
            }
        }
        return new Product(
                List.copyOf(found.values()),
                (open.isEmpty() || found.size() == 2) && isPlain(first) && isPlain(second));
    }

    /** An anchor at the very start or end of a whole match says nothing. The automaton does not know what others say. */
    static boolean isPlain(Tree tree) {
        return tree.regular()
                && tree.root()
                        .all()
                        .allMatch(node -> !(node instanceof Node.Mark mark)
                                || mark.kind() == Node.Kind.NOTHING
                                || (tree.mode() == Mode.MATCHES
                                        && (mark.kind() == Node.Kind.BEGINNING
                                                ? mark.start() == 0
                                                : mark.end() == tree.pattern().length())));
    }

    static boolean isHuge(Tree tree) {
        return size(tree.root()) > MOST_STATES;
    }

    private static double size(Node node) {
        double parts = node.children().stream().mapToDouble(Product::size).sum();
        return node instanceof Node.Repeat repeat
                ? parts * Math.max(1, repeat.max() == Node.Repeat.UNBOUNDED ? repeat.min() + 1.0 : repeat.max())
                : Math.max(1, parts);
    }

    private static String letters(Tree first, Tree second) {
        return CharSet.readableFirst(Tree.letters(List.of(first, second))).stream()
                .map(CharSet::example)
                .collect(Collectors.joining());
    }

    static Automaton automaton(Tree tree, String letters) {
        Automaton before = tree.mode() == Mode.FIND ? Automaton.makeAnyString() : Automaton.makeEmptyString();
        Automaton after = tree.mode() == Mode.MATCHES ? Automaton.makeEmptyString() : Automaton.makeAnyString();
        return Automaton.concatenate(List.of(before, automaton(tree.root(), letters), after));
    }

    static Automaton automaton(Node node, String letters) {
        if (node instanceof Node.Atom atom) {
            return Automaton.makeCharSet(letters.chars()
                    .filter(atom.set()::contains)
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining()));
        } else if (node instanceof Node.Repeat repeat) {
            Automaton body = automaton(repeat.body(), letters);
            return repeat.max() == Node.Repeat.UNBOUNDED
                    ? body.repeat(repeat.min())
                    : body.repeat(repeat.min(), repeat.max());
        } else if (node instanceof Node.Group group && group.looks()) {
            return Automaton.makeEmptyString();
        }
        List<Automaton> parts =
                node.children().stream().map(child -> automaton(child, letters)).toList();
        return node instanceof Node.Choice ? Automaton.union(parts) : Automaton.concatenate(parts);
    }

    static Set<State> step(Set<State> states, char letter) {
        Set<State> next = new HashSet<>();
        states.forEach(state -> state.step(letter, next));
        return next;
    }

    static boolean accepts(Set<State> states) {
        return states.stream().anyMatch(State::isAccept);
    }
}
