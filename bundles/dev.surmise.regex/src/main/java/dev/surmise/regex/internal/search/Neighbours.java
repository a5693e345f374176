package dev.surmise.regex.internal.search;

import dev.surmise.regex.Mode;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Splice;
import dev.surmise.regex.internal.syntax.TextDifference;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The patterns one edit away from a pattern. An edit to a part that is written several times is also tried on all. */
final class Neighbours {
    private static final int MOST_TARGETS = 4;

    private Neighbours() {}

    static List<String> of(Tree tree, Fitness fitness, List<String> misjudged, List<Integer> counts) {
        String original = fitness.original();
        Set<String> patterns = new LinkedHashSet<>();
        List<Node> nodes = tree.root()
                .all()
                .filter(node -> !(node instanceof Node.Sequence || node instanceof Node.Choice))
                .toList();
        Map<String, List<Node>> twins = nodes.stream().collect(Collectors.groupingBy(tree::text));
        Consumer<Splice> edits = splice -> {
            patterns.add(splice.applyTo(tree.pattern()));
            List<Node> alike = twins.getOrDefault(tree.pattern().substring(splice.start(), splice.end()), List.of());
            if (alike.size() > 1) {
                String all = tree.pattern();
                for (int i = alike.size() - 1; i >= 0; i--) {
                    all = Splice.of(alike.get(i), splice.text()).applyTo(all);
                }
                patterns.add(all);
            }
        };
        Mutations mutations = new Mutations(tree, counts, edits);
        mutations.simplifying();
        if (!original.isEmpty()) {
            TextDifference.between(tree.pattern(), original).forEach(edits);
        }
        Acceptor acceptor = tree.acceptor();
        boolean unmet = fitness.extents().errors(acceptor) > 0;
        if (unmet || !misjudged.isEmpty()) {
            mutations.slips();
        }
        guide(tree, fitness.training(), misjudged, edits);
        misjudged.stream()
                .filter(text -> text.length() <= Reach.LONGEST
                        && Boolean.TRUE.equals(fitness.training().get(text)))
                .limit(MOST_TARGETS / 2)
                .flatMap(text -> Alignment.mending(tree, text))
                .forEach(patterns::add);
        if (unmet) {
            mutations.ofExtent();
            Map<String, Boolean> matches = new LinkedHashMap<>(fitness.extents().faults(acceptor));
            List<String> faults = List.copyOf(matches.keySet());
            fitness.extents().matches().forEach(text -> matches.put(text, true));
            guide(Tree.of(tree.pattern(), Mode.MATCHES), matches, faults, edits);
        }
        patterns.remove(tree.pattern());
        return List.copyOf(patterns);
    }

    private static void guide(
            Tree tree, Map<String, Boolean> training, List<String> misjudged, Consumer<Splice> edits) {
        if (misjudged.isEmpty()) {
            return;
        }
        ClassEdits classes = new ClassEdits(tree, training);
        for (boolean right : new boolean[] {true, false}) {
            misjudged.stream()
                    .filter(text -> text.length() <= Reach.LONGEST
                            && Boolean.valueOf(right).equals(training.get(text)))
                    .sorted(Comparator.comparingInt(String::length))
                    .limit(MOST_TARGETS / 2)
                    .map(text -> new GuidedEdits(tree, text, classes, edits))
                    .forEach(right ? GuidedEdits::accepting : GuidedEdits::rejecting);
        }
    }
}
