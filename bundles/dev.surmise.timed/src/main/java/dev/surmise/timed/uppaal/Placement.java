package dev.surmise.timed.uppaal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds room for the locations that have no position, and keeps edges between the same two locations apart. */
final class Placement {
    private static final int CELL = 400;

    /** The height of an edge's three labels. */
    private static final int STEP = 51;

    private final Map<String, Position> positions;
    private final Map<List<String>, Integer> drawn = new HashMap<>();

    /** @param locations the named ones first */
    Placement(List<Location> locations, Map<String, Position> given) {
        positions = new HashMap<>(given);
        List<Location> named = locations.stream().filter(Location::named).toList();
        int columns = (int) Math.ceil(Math.sqrt(named.size()));
        for (int i = 0; i < named.size(); i++) {
            positions.putIfAbsent(named.get(i).name(), new Position(CELL * (i % columns), CELL * (i / columns)));
        }
        Map<String, Location> byName = locations.stream().collect(Collectors.toMap(Location::name, it -> it));
        Set<Position> used = new HashSet<>(positions.values());
        Deque<Location> open = new ArrayDeque<>(named);
        while (!open.isEmpty()) {
            for (Transition transition : open.remove().leaving()) {
                if (!positions.containsKey(transition.to())) {
                    Location next = Objects.requireNonNull(byName.get(transition.to()));
                    Position position = onTheWay(of(transition.from()), next);
                    while (!used.add(position)) {
                        position = position.plus(-STEP, STEP);
                    }
                    positions.put(next.name(), position);
                    open.add(next);
                }
            }
        }
    }

    /** A location that no edge leads to may have no position. */
    Position of(String location) {
        return positions.getOrDefault(location, new Position(-CELL, -CELL));
    }

    /** The bends of the next edge. Its labels go beside the first. */
    List<Position> nails(Transition transition) {
        int rank = drawn.merge(List.of(transition.from(), transition.to()), 1, Integer::sum);
        Position from = of(transition.from());
        Position to = of(transition.to());
        if (transition.from().equals(transition.to())) {
            Position tip = from.plus(2 * STEP, STEP * (rank - 2));
            return List.of(tip, tip.plus(0, STEP / 3));
        }
        double scale = STEP * (rank - 0.5) / Math.max(1, Math.hypot(to.x() - from.x(), to.y() - from.y()));
        return List.of(middle(from, to).plus((int) (scale * (to.y() - from.y())), (int) (scale * (from.x() - to.x()))));
    }

    private Position onTheWay(Position from, Location step) {
        Position to = step.timed().stream()
                .flatMap(it -> Stream.ofNullable(positions.get(it.to())))
                .filter(it -> !it.equals(from))
                .findFirst()
                .orElse(from.plus(-CELL, CELL / 2));
        return middle(from, to);
    }

    private static Position middle(Position from, Position to) {
        return new Position((from.x() + to.x()) / 2, (from.y() + to.y()) / 2);
    }
}
