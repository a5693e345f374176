package dev.surmise.timed.internal.product;

import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.zones.Constraint;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;

/** One automaton of a product, with its clocks numbered from an offset. */
final class Side {
    /** An edge, with a bit for each clock that it resets. */
    record Move(List<Constraint> guard, long resets, List<String> outputs, Place to) {}

    /** A location. */
    static final class Place {
        private final Map<Optional<String>, List<Move>> moves = new HashMap<>();
        private final Map<Place, Long> sources = new HashMap<>();
        private final long[] ceilings;

        private Place(int clocks) {
            ceilings = new long[clocks];
            Arrays.fill(ceilings, -1);
        }

        /** The edges for an input, or else the time-outs, in the order in which they win. */
        List<Move> moves(Optional<String> input) {
            return moves.getOrDefault(input, List.of());
        }

        /** The largest constant that a clock can meet before its next reset, or -1. */
        long ceiling(int clock) {
            return ceilings[clock];
        }
    }

    private Side() {}

    /** The initial location, from which all others are linked. */
    static Place of(TimedAutomaton automaton, Scale scale, int offset, int clocks) {
        Map<String, Place> places = new HashMap<>();
        automaton.locations().forEach(name -> places.put(name, new Place(clocks)));
        for (Edge edge : automaton.edges()) {
            Place from = Objects.requireNonNull(places.get(edge.from()));
            Place to = Objects.requireNonNull(places.get(edge.to()));
            List<Constraint> guard = edge.guard().stream()
                    .map(bound -> new Constraint(
                            offset + automaton.clocks().indexOf(bound.clock()),
                            bound.relation().isUpper(),
                            bound.relation().isStrict(),
                            scale.ticks(bound.constant())))
                    .toList();
            long resets = edge.resets().stream()
                    .mapToLong(clock -> 1L << (offset + automaton.clocks().indexOf(clock)))
                    .reduce(0, (one, other) -> one | other);
            from.moves
                    .computeIfAbsent(edge.input(), input -> new ArrayList<>())
                    .add(new Move(guard, resets, edge.outputs(), to));
            guard.forEach(it -> from.ceilings[it.clock()] = Math.max(from.ceilings[it.clock()], it.ticks()));
            to.sources.merge(from, resets, (one, other) -> one & other);
        }
        spreadCeilings(new ArrayDeque<>(places.values()));
        return Objects.requireNonNull(places.get(automaton.initial()));
    }

    /** Hands each ceiling back along the edges that do not reset its clock. */
    private static void spreadCeilings(Queue<Place> open) {
        while (!open.isEmpty()) {
            Place place = open.remove();
            place.sources.forEach((source, resets) -> {
                for (int clock = 0; clock < place.ceilings.length; clock++) {
                    if ((resets >> clock & 1) == 0 && source.ceilings[clock] < place.ceilings[clock]) {
                        source.ceilings[clock] = place.ceilings[clock];
                        open.add(source);
                    }
                }
            });
        }
    }
}
