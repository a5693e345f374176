package dev.surmise.traces.machines;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a shortest trace that just one of two machines accepts, in nearly linear time. The method is Hopcroft and
 * Karp's ("A linear algorithm for testing equivalence of finite automata", 1971). It goes breadth first, so a pair of
 * states is skipped only for pairs that are no further from the start, and the first trace found is a shortest one.
 */
public final class Difference {
    private final Paths first;
    private final Paths second;
    private final Map<Place, Place> parents = new HashMap<>();

    /** A state of one machine, or none after an event that was not allowed. */
    private record Place(Paths machine, Optional<String> state) {
        Place after(String event) {
            return new Place(machine, state.flatMap(it -> machine.next(it, event)));
        }

        boolean accepts() {
            return state.filter(machine::isAccepting).isPresent();
        }

        Stream<String> events() {
            return state.stream().flatMap(it -> machine.leaving(it).stream()).map(StateMachine.Edge::event);
        }
    }

    /** Where a trace leads in both machines. The trace is that of the pair before, and the event. */
    private record Pair(Place one, Place other, @Nullable Pair before, String event) {
        List<String> trace() {
            Deque<String> events = new ArrayDeque<>();
            for (Pair pair = this; pair.before != null; pair = pair.before) {
                events.addFirst(pair.event);
            }
            return List.copyOf(events);
        }
    }

    private Difference(StateMachine first, StateMachine second) {
        this.first = new Paths(first);
        this.second = new Paths(second);
    }

    /** Empty if they accept the same traces. Traffic and the names of states do not count. */
    public static Optional<List<String>> shortest(StateMachine first, StateMachine second) {
        return new Difference(first, second).search(first.initial(), second.initial());
    }

    private Optional<List<String>> search(String one, String other) {
        Deque<Pair> pairs = new ArrayDeque<>();
        pairs.add(new Pair(new Place(first, Optional.of(one)), new Place(second, Optional.of(other)), null, ""));
        while (!pairs.isEmpty()) {
            Pair pair = pairs.remove();
            if (pair.one().accepts() != pair.other().accepts()) {
                return Optional.of(pair.trace());
            }
            if (unite(pair.one(), pair.other())) {
                Stream.concat(pair.one().events(), pair.other().events())
                        .distinct()
                        .forEach(event -> pairs.add(
                                new Pair(pair.one().after(event), pair.other().after(event), pair, event)));
            }
        }
        return Optional.empty();
    }

    /** Takes two places for equal, and says whether that is news. */
    private boolean unite(Place one, Place other) {
        Place root = root(one);
        Place otherRoot = root(other);
        return !root.equals(otherRoot) && parents.put(root, otherRoot) == null;
    }

    private Place root(Place place) {
        List<Place> way = new ArrayList<>();
        Place root = place;
        for (Place parent = parents.get(root); parent != null; parent = parents.get(root)) {
            way.add(root);
            root = parent;
        }
        for (Place passed : way) {
            parents.put(passed, root);
        }
        return root;
    }
}
