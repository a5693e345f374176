package dev.surmise.regex;

import dev.surmise.core.BadInputException;
import dev.surmise.regex.internal.automata.Dfa;
import dev.surmise.regex.internal.automata.Minimal;
import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Labels;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The minimal automaton of the strings that a pattern matches as a whole, without the state that rejects for good. It
 * starts in state 0, and knows the Basic Multilingual Plane.
 */
public record RegexAutomaton(int states, Set<Integer> accepting, List<Step> steps) {
    /** More are not read, but searched. */
    public static final int MOST_STATES = 100;

    private static final int MOST_STEPS = 400;

    public RegexAutomaton {
        accepting = Set.copyOf(accepting);
        steps = List.copyOf(steps);
    }

    /** All the characters that lead from one state to another, spelled as in a pattern. */
    public record Step(int from, String characters, int to) {}

    /** Refuses, with a sentence that says why, a regex that has none to show. */
    public static RegexAutomaton of(Regex regex) throws BadInputException {
        Tree tree = Tree.of(regex.pattern(), Mode.MATCHES);
        Optional<String> obstacle = obstacle(tree);
        if (obstacle.isPresent()) {
            throw new BadInputException(
                    "regex-no-automaton", "This regex has " + obstacle.get() + ", which the diagram cannot show.");
        }
        Dfa dfa = Minimal.of(tree).orElseThrow(RegexAutomaton::tooLarge);
        int[] distances = dfa.distances();
        List<Integer> live = IntStream.range(0, dfa.size())
                .filter(it -> it == 0 || distances[it] >= 0)
                .boxed()
                .toList();
        if (live.size() > MOST_STATES) {
            throw tooLarge();
        }
        Labels labels = new Labels(tree);
        Map<CharSet, String> known = new HashMap<>();
        List<Step> steps = new ArrayList<>();
        for (int from : live) {
            Map<Integer, CharSet> targets = new LinkedHashMap<>();
            for (int letter = 0; letter < dfa.letters().size(); letter++) {
                targets.merge(dfa.step(from, letter), dfa.letters().get(letter), CharSet::plus);
            }
            targets.keySet().removeIf(to -> distances[to] < 0);
            targets.forEach((to, set) ->
                    steps.add(new Step(live.indexOf(from), known.computeIfAbsent(set, labels::of), live.indexOf(to))));
            if (steps.size() > MOST_STEPS) {
                throw tooLarge();
            }
        }
        return new RegexAutomaton(
                live.size(), dfa.accepting().stream().mapToObj(live::indexOf).collect(Collectors.toSet()), steps);
    }

    private static Optional<String> obstacle(Tree tree) {
        Set<Node> outer = new HashSet<>();
        collectOuter(tree.root(), Node.Kind.BEGINNING, outer);
        collectOuter(tree.root(), Node.Kind.END, outer);
        return tree.root()
                .all()
                .flatMap(node -> obstacle(node, outer).stream())
                .findFirst()
                .or(() -> tree.regular()
                        ? Optional.empty()
                        : Optional.of("an atomic group, a possessive repeat or a character beyond U+FFFF"));
    }

    private static Optional<String> obstacle(Node node, Set<Node> outer) {
        if (node instanceof Node.Mark mark && !outer.contains(mark)) {
            return switch (mark.kind()) {
                case BEGINNING, END -> Optional.of("an anchor in its middle");
                case BOUNDARY -> Optional.of("a boundary such as \\b");
                case UNKNOWN_TEXT -> Optional.of("a back reference, \\R or \\X");
                case NOTHING -> Optional.empty();
            };
        }
        return node instanceof Node.Group group && group.looks() ? Optional.of("look-around") : Optional.empty();
    }

    /** The anchors of one kind that stand at their end of every match, where they say nothing. */
    private static void collectOuter(Node node, Node.Kind kind, Set<Node> found) {
        if (node instanceof Node.Mark mark && mark.kind() == kind) {
            found.add(mark);
        } else if (node instanceof Node.Sequence) {
            node.children().stream()
                    .filter(it -> !(it instanceof Node.Mark mark && mark.kind() == Node.Kind.NOTHING))
                    .reduce((first, second) -> kind == Node.Kind.BEGINNING ? first : second)
                    .ifPresent(end -> collectOuter(end, kind, found));
        } else if (!(node instanceof Node.Repeat)) {
            node.children().forEach(child -> collectOuter(child, kind, found));
        }
    }

    private static BadInputException tooLarge() {
        return new BadInputException(
                "regex-no-automaton",
                "The automaton of this regex is too large to read. A diagram shows up to " + MOST_STATES
                        + " states and " + MOST_STEPS + " arrows.");
    }
}
