package dev.surmise.diagram.internal;

import dev.surmise.diagram.Change;
import dev.surmise.diagram.Graph;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/** Compares two lists of links between the same nodes. */
public final class LinkChanges {
    private LinkChanges() {}

    /** The new links with their marks, and then the old ones that are gone. */
    public static List<Graph.Link> mark(List<Graph.Link> before, List<Graph.Link> after) {
        Map<Integer, List<Graph.Link>> left = before.stream()
                .collect(Collectors.groupingBy(
                        Graph.Link::from, LinkedHashMap::new, Collectors.toCollection(ArrayList::new)));
        List<Graph.Link> marked =
                new ArrayList<>(after.stream().map(it -> with(it, Change.NEW)).toList());
        claim(
                marked,
                left,
                Change.NONE,
                (old, now) -> old.to() == now.to() && old.label().equals(now.label()));
        claim(marked, left, Change.CHANGED, (old, now) -> old.to() == now.to() && sameTrigger(old, now));
        claim(marked, left, Change.CHANGED, LinkChanges::sameTrigger);
        left.values().forEach(links -> links.forEach(it -> marked.add(with(it, Change.REMOVED))));
        return marked;
    }

    /** Pairs each link that still counts as new with an old one that is alike. */
    private static void claim(
            List<Graph.Link> marked,
            Map<Integer, List<Graph.Link>> left,
            Change change,
            BiPredicate<Graph.Link, Graph.Link> alike) {
        for (int i = 0; i < marked.size(); i++) {
            Graph.Link link = marked.get(i);
            List<Graph.Link> candidates = left.getOrDefault(link.from(), List.of());
            Optional<Graph.Link> old =
                    candidates.stream().filter(it -> alike.test(it, link)).findFirst();
            if (link.change() == Change.NEW && old.isPresent()) {
                candidates.remove(old.get());
                marked.set(i, with(link, change));
            }
        }
    }

    private static boolean sameTrigger(Graph.Link old, Graph.Link now) {
        return old.label().stream().findFirst().equals(now.label().stream().findFirst());
    }

    private static Graph.Link with(Graph.Link link, Change change) {
        return new Graph.Link(link.from(), link.to(), link.spontaneous(), link.label(), change);
    }
}
