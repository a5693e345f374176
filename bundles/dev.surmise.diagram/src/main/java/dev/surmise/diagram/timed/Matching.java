package dev.surmise.diagram.timed;

import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the locations of an earlier automaton in a later one, by walking both with the same inputs. */
final class Matching {
    private final Map<String, List<Edge>> before;
    private final Map<String, List<Edge>> after;
    private final Map<String, String> successors = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Deque<Map.Entry<String, String>> unexplored = new ArrayDeque<>();

    private Matching(TimedAutomaton before, TimedAutomaton after) {
        this.before = before.edgesByLocation();
        this.after = after.edgesByLocation();
    }

    /** The new name of each old location that is still there. */
    static Map<String, String> successors(TimedAutomaton before, TimedAutomaton after) {
        var matching = new Matching(before, after);
        matching.pair(before.initial(), after.initial());
        matching.explore();
        // Names decide only for what no walk has reached.
        before.locations().stream().filter(matching.after::containsKey).forEach(name -> {
            matching.pair(name, name);
            matching.explore();
        });
        return matching.successors;
    }

    private void explore() {
        record Candidate(Edge old, Edge now) {}
        while (!unexplored.isEmpty()) {
            var pair = unexplored.remove();
            leaving(before, pair.getKey()).stream()
                    .flatMap(old -> leaving(after, pair.getValue()).stream()
                            .filter(now -> trigger(now).equals(trigger(old)))
                            .map(now -> new Candidate(old, now)))
                    .sorted(Comparator.comparingInt(it -> -likeness(it.old(), it.now())))
                    .forEachOrdered(it -> follow(it.old().to(), it.now().to()));
        }
    }

    /** A location that kept both its name and its triggers is the same one, even if another was put in front of it. */
    private void follow(String old, String now) {
        if (old.equals(now)
                || (!isUnmoved(old) && !isUnmoved(now))
                || triggers(before, old).equals(triggers(after, now))) {
            pair(old, now);
        }
    }

    private boolean isUnmoved(String name) {
        return before.containsKey(name)
                && after.containsKey(name)
                && triggers(before, name).equals(triggers(after, name));
    }

    private void pair(String old, String now) {
        if (!successors.containsKey(old) && taken.add(now)) {
            successors.put(old, now);
            unexplored.add(Map.entry(old, now));
        }
    }

    private int likeness(Edge old, Edge now) {
        return (old.outputs().equals(now.outputs()) ? 4 : 0)
                + (old.guard().equals(now.guard()) ? 2 : 0)
                + (triggers(before, old.to()).equals(triggers(after, now.to())) ? 1 : 0);
    }

    private static Set<String> triggers(Map<String, List<Edge>> edges, String location) {
        return leaving(edges, location).stream().map(Matching::trigger).collect(Collectors.toSet());
    }

    private static String trigger(Edge edge) {
        return edge.input()
                .map(input -> input + "?")
                .orElseGet(() -> edge.isSilent() ? "" : edge.outputs().get(0) + "!");
    }

    private static List<Edge> leaving(Map<String, List<Edge>> edges, String location) {
        return edges.getOrDefault(location, List.of());
    }
}
