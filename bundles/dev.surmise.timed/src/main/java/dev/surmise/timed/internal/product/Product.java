package dev.surmise.timed.internal.product;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.product.Side.Move;
import dev.surmise.timed.internal.product.Side.Place;
import dev.surmise.timed.internal.zones.Constraint;
import dev.surmise.timed.internal.zones.Zone;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs two automata side by side on zones, in dense time, by Dijkstra's algorithm on the number of events. They may cut
 * one instant's outputs into edges differently, so the side that is ahead waits with what the other still owes.
 */
public final class Product {
    private static final Optional<String> TIME = Optional.empty();

    /** Bounds the memory, to about 300 MB, where zones have many clocks. */
    private static final int MOST_BOUNDS = 36_000_000;

    private final Scale scale;
    private final int clocks;
    private final List<String> inputs;
    private final int mostZones;
    private final Cancellation cancellation;
    private final Map<State, Visited> visited = new HashMap<>();
    private final Queue<Node> open = new PriorityQueue<>(Comparator.<Node>comparingInt(node -> node.events)
            .thenComparingInt(node -> node.inputs)
            .thenComparingInt(node -> node.number));
    private int zones;
    private int agreed;
    private boolean full;

    /** Where one side stands, and its outputs that the other has not matched yet. */
    private record Half(Place place, List<String> ahead) {
        Half after(Optional<Move> move) {
            return move.map(it -> new Half(it.to(), it.outputs())).orElse(this);
        }

        Half without(int matched) {
            return new Half(place, ahead.subList(matched, ahead.size()));
        }

        List<Move> moves(Optional<String> input) {
            return ahead.isEmpty() ? place.moves(input) : List.of();
        }
    }

    private record State(Half first, Half second) {
        boolean isLevel() {
            return first.ahead().isEmpty() && second.ahead().isEmpty();
        }
    }

    /** What both sides do in a part of a zone. */
    private record Choice(Part part, Optional<Move> first, Optional<Move> second) {
        boolean moves() {
            return first.isPresent() || second.isPresent();
        }
    }

    /** Not a record, since a way may be too long for its generated methods. */
    private static final class Node {
        private final State state;
        private final Zone zone;
        private @Nullable Node before;
        private @Nullable Step step;
        private int events;
        private int inputs;
        private int number;

        Node(State state, Zone zone) {
            this.state = state;
            this.zone = zone;
        }
    }

    public Product(TimedAutomaton first, TimedAutomaton second, int mostZones, Cancellation cancellation)
            throws BadInputException {
        clocks = first.clocks().size() + second.clocks().size();
        if (clocks > Long.SIZE) {
            throw new BadInputException(
                    "diff.clocks", "Together they have " + clocks + " clocks. The limit is " + Long.SIZE + ".");
        }
        scale = Scale.of(first, second);
        inputs = Stream.concat(first.inputs().stream(), second.inputs().stream())
                .distinct()
                .toList();
        this.mostZones = Math.min(mostZones, MOST_BOUNDS / ((clocks + 1) * (clocks + 1)));
        this.cancellation = cancellation;
        Half one = new Half(Side.of(first, scale, 0, clocks), List.of());
        Half other = new Half(Side.of(second, scale, first.clocks().size(), clocks), List.of());
        open.add(new Node(new State(one, other), Zone.origin(clocks)));
    }

    /** The waits and inputs of a test at whose last instant the two first differ. */
    public Optional<List<Scenario.Step>> search() {
        while (!open.isEmpty() && !full) {
            stopIfCancelled();
            Node node = open.remove();
            Visited known = visited.computeIfAbsent(node.state, state -> new Visited());
            if (known.covers(node.zone)) {
                continue;
            }
            known.add(node.zone);
            agreed = node.events;
            Optional<Part> parting = explore(node);
            if (parting.isPresent()) {
                return Optional.of(Timetable.of(way(node, parting.get()), scale, clocks));
            }
        }
        return Optional.empty();
    }

    /** Whether the search ended at the limit on zones. */
    public boolean gaveUp() {
        return full;
    }

    /** The two agree on the first so many events of every run. */
    public int agreed() {
        return agreed;
    }

    /** Queues all that can come next. Returns the clock values, if any, at which the sides are seen to differ. */
    private Optional<Part> explore(Node node) {
        State state = node.state;
        for (Choice choice : choices(state, new Part(node.zone), TIME)) {
            if (choice.moves()) {
                take(node, false, choice, TIME);
            } else if (!state.isLevel()) {
                return Optional.of(choice.part());
            }
        }
        if (state.isLevel()) {
            for (Part part : untilFirstTimeout(node)) {
                for (Choice choice : choices(state, part, TIME)) {
                    if (choice.moves()) {
                        take(node, true, choice, TIME);
                    } else {
                        giveInputs(node, choice.part());
                    }
                }
            }
        }
        return Optional.empty();
    }

    private void giveInputs(Node node, Part calm) {
        for (String name : inputs) {
            Optional<String> input = Optional.of(name);
            choices(node.state, calm, input).stream()
                    .filter(Choice::moves)
                    .forEach(choice -> take(node, true, choice, input));
        }
    }

    /** Time may pass up to and including the instant at which a time-out of either side becomes due. */
    private List<Part> untilFirstTimeout(Node node) {
        List<Part> parts = List.of(new Part(node.zone.later()));
        for (Half half : List.of(node.state.first(), node.state.second())) {
            for (Move timeout : half.moves(TIME)) {
                List<Constraint> overdue =
                        timeout.guard().stream().map(Constraint::strictly).toList();
                List<Part> rest = new ArrayList<>();
                parts.forEach(part -> split(part, overdue, rest));
                parts = rest;
            }
        }
        return parts;
    }

    private List<Choice> choices(State state, Part whole, Optional<String> input) {
        List<Choice> choices = new ArrayList<>();
        firstEnabled(
                whole,
                state.first().moves(input),
                (part, first) -> firstEnabled(part, state.second().moves(input), (piece, second) -> {
                    full |= choices.size() > mostZones;
                    choices.add(new Choice(piece, first, second));
                }));
        return choices;
    }

    private void firstEnabled(Part whole, List<Move> moves, BiConsumer<Part, Optional<Move>> each) {
        List<Part> parts = List.of(whole);
        for (Move move : moves) {
            List<Part> rest = new ArrayList<>();
            for (Part part : parts) {
                split(part, move.guard(), rest).ifPresent(inside -> each.accept(inside, Optional.of(move)));
            }
            parts = rest;
        }
        parts.forEach(part -> each.accept(part, Optional.empty()));
    }

    /** Many guards can cut one zone into very many parts, so the search can stop here too. */
    private Optional<Part> split(Part part, List<Constraint> guard, List<Part> rest) {
        stopIfCancelled();
        full |= rest.size() > mostZones;
        return full ? Optional.empty() : part.split(guard, rest::add);
    }

    private void stopIfCancelled() {
        if (cancellation.requested()) {
            throw new CancellationException();
        }
    }

    private void take(Node from, boolean mayWait, Choice choice, Optional<String> input) {
        Half first = from.state.first().after(choice.first());
        Half second = from.state.second().after(choice.second());
        int mismatch = Arrays.mismatch(first.ahead().toArray(), second.ahead().toArray());
        int matched = mismatch < 0 ? first.ahead().size() : mismatch;
        State state = new State(first.without(matched), second.without(matched));
        long resets = choice.first().map(Move::resets).orElse(0L)
                | choice.second().map(Move::resets).orElse(0L);
        long[] ceilings = new long[clocks];
        Arrays.setAll(
                ceilings,
                clock -> Math.max(first.place().ceiling(clock), second.place().ceiling(clock)));
        Zone zone = choice.part().zone().reset(resets).blurredDensely(ceilings);
        Visited known = visited.get(state);
        if (full || (known != null && known.covers(zone))) {
            return;
        }
        Node node = new Node(state, zone);
        node.before = from;
        node.step = new Step(mayWait, choice.part().conditions(), input, resets);
        node.inputs = from.inputs + (input.isPresent() ? 1 : 0);
        node.events = from.events + (input.isPresent() ? 1 : 0) + matched;
        node.number = ++zones;
        open.add(node);
        full = zones > mostZones;
    }

    private static List<Step> way(Node last, Part parting) {
        Deque<Step> steps = new ArrayDeque<>(List.of(new Step(false, parting.conditions(), TIME, 0)));
        for (Node node = last; node != null && node.step != null; node = node.before) {
            steps.addFirst(node.step);
        }
        return List.copyOf(steps);
    }
}
