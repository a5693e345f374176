package dev.surmise.timed.internal.genome;

import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Translates between automata and genomes. The locations and clocks of the first hypothesis keep their numbers in all
 * its descendants, so they get their names back, and edges that did not change come back as they were written.
 */
public final class Codec {
    private final Alphabet alphabet;
    private final Grid grid;
    private final TimedAutomaton start;
    private final List<String> names;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Genome genome;
    private final boolean named;

    /** The start's inputs must be among the alphabet's. */
    public Codec(Alphabet alphabet, Grid grid, String name, Optional<TimedAutomaton> first) {
        this.alphabet = alphabet;
        this.grid = grid;
        named = first.isPresent();
        TimedAutomaton given = first.orElse(
                new TimedAutomaton(name, List.of(), List.of(), List.of(), List.of("Start"), "Start", List.of()));
        start = new TimedAutomaton(
                name,
                given.inputs(),
                given.outputs(),
                given.clocks(),
                given.locations(),
                given.initial(),
                given.edges().stream().map(edge -> onGrid(edge, grid)).toList());
        names = union(Stream.of(start.initial()), start.locations().stream());
        names.forEach(location -> numbers.put(location, numbers.size()));
        Map<String, List<Edge>> leaving = start.edgesByLocation();
        genome = Genome.of(
                names.stream()
                        .map(it -> encode(leaving.getOrDefault(it, List.of())))
                        .toList(),
                start.clocks().size());
    }

    /** The system shows outputs only on its grid, so a timeout between two ticks means the later. */
    private static Edge onGrid(Edge edge, Grid grid) {
        List<Bound> guard = edge.guard().stream()
                .map(it -> new Bound(it.clock(), it.relation(), grid.roundUp(it.constant())))
                .toList();
        return edge.input().isPresent() ? edge : edge.withGuard(guard);
    }

    public Alphabet alphabet() {
        return alphabet;
    }

    public Grid grid() {
        return grid;
    }

    /** A descendant of the first hypothesis, numbered as that is. */
    public Genome encode(TimedAutomaton descendant) {
        if (!named) {
            return new Codec(alphabet, grid, start.name(), Optional.of(descendant)).genome;
        }
        TimedAutomaton aligned = new TimedAutomaton(
                descendant.name(),
                descendant.inputs(),
                descendant.outputs(),
                union(start.clocks().stream(), descendant.clocks().stream()),
                union(names.stream(), descendant.locations().stream()),
                start.initial(),
                descendant.edges());
        return new Codec(alphabet, grid, start.name(), Optional.of(aligned)).genome;
    }

    /** The first hypothesis as its genome runs it: with timeouts on the grid, and on the real clock with inputs just after their tick. */
    public TimedAutomaton asRun() {
        UnaryOperator<Bound> late = it -> new Bound(
                it.clock(), it.relation().isUpper() ? Bound.Relation.LESS : Bound.Relation.AT_LEAST, it.constant());
        return grid.realClock()
                ? start.withEdges(start.edges().stream()
                        .map(it -> it.withGuard(it.guard().stream().map(late).toList()))
                        .toList())
                : start;
    }

    /** The first hypothesis. */
    public Genome genome() {
        return genome;
    }

    /** The first hypothesis with other edges out of one location. */
    public Genome withEdges(String location, List<Edge> leaving) {
        return genome.with(
                number(location),
                encode(leaving.stream().map(edge -> onGrid(edge, grid)).toList()));
    }

    /** The first hypothesis if the user gave one. */
    public Optional<Genome> given() {
        return named ? Optional.of(genome) : Optional.empty();
    }

    private Location encode(List<Edge> edges) {
        List<Rule> rules = new ArrayList<>(Collections.nCopies(alphabet.inputs().size(), Move.IGNORE));
        List<Timeout> timeouts = new ArrayList<>();
        // Backwards, so that the first of two overlapping edges lies on top.
        for (int i = edges.size() - 1; i >= 0; i--) {
            Piece piece = encode(edges.get(i));
            Optional<Integer> input = edges.get(i).input().map(alphabet.inputs()::indexOf);
            if (input.isPresent()) {
                rules.set(input.get(), rules.get(input.get()).paint(piece));
            } else {
                timeouts.add(0, new Timeout(Deadline.ofAll(piece.guard()), piece.move()));
            }
        }
        return Location.of(rules, timeouts);
    }

    /** The number of one of the start's locations. */
    public int number(String location) {
        return Objects.requireNonNull(numbers.get(location));
    }

    /** One of the start's edges. */
    public Piece encode(Edge edge) {
        int resets = edge.resets().stream()
                .mapToInt(it -> 1 << start.clocks().indexOf(it))
                .reduce(0, (a, b) -> a | b);
        int target = edge.to().equals(edge.from()) ? Move.STAY : number(edge.to());
        return new Piece(
                edge.guard().stream().map(this::encode).toList(),
                new Move(Burst.of(edge.outputs().stream().mapToInt(alphabet::output)), resets, target));
    }

    private Span encode(Bound bound) {
        int clock = start.clocks().indexOf(bound.clock());
        boolean upper = bound.relation().isUpper();
        long cut = grid.realClock() || upper == bound.relation().isStrict()
                ? grid.ticks(bound.constant(), RoundingMode.CEILING)
                : grid.ticks(bound.constant(), RoundingMode.FLOOR) + 1;
        return upper ? new Span(clock, 0, cut) : new Span(clock, cut, Span.FOREVER);
    }

    /** The genome as an automaton. Of the start's locations, it drops those that are no longer reached. */
    public TimedAutomaton decode(Genome learned) {
        Set<Integer> wereReached = IntStream.of(genome.reachable()).boxed().collect(Collectors.toSet());
        List<Integer> reached = IntStream.of(learned.reachable()).boxed().toList();
        List<Integer> kept = union(
                start.locations().stream()
                        .map(this::number)
                        .filter(it -> reached.contains(it) || !wereReached.contains(it)),
                reached.stream());
        // A location that nothing reached before may lead to one that nothing reaches now.
        List<Integer> shown = new ArrayList<>(kept);
        for (int i = 0; i < shown.size(); i++) {
            Location location = learned.location(shown.get(i));
            for (int edge = 0; edge < location.edges(); edge++) {
                int target = location.move(edge).targetFrom(shown.get(i));
                if (!shown.contains(target)) {
                    shown.add(target);
                }
            }
        }
        Naming naming = new Naming(learned, shown, alphabet, names, start.clocks());
        Map<String, List<Edge>> before = start.edgesByLocation();
        List<Edge> edges = shown.stream()
                .flatMap(
                        index -> decode(learned, index, naming, before.getOrDefault(naming.location(index), List.of())))
                .toList();
        return new TimedAutomaton(
                start.name(),
                union(start.inputs().stream(), alphabet.inputs().stream()),
                union(start.outputs().stream(), edges.stream().flatMap(edge -> edge.outputs().stream())),
                union(start.clocks().stream(), naming.clocksOf(edges)),
                shown.stream().map(naming::location).toList(),
                start.initial(),
                edges);
    }

    private Stream<Edge> decode(Genome learned, int index, Naming naming, List<Edge> before) {
        Location location = learned.location(index);
        Optional<Location> original = index < genome.size() ? Optional.of(genome.location(index)) : Optional.empty();
        Map<Optional<String>, List<Edge>> changed = new LinkedHashMap<>();
        for (int i = 0; i < location.inputs(); i++) {
            int input = i;
            Optional<String> name = Optional.of(alphabet.inputs().get(input));
            if (original.filter(it -> it.rule(input).equals(location.rule(input)))
                    .isEmpty()) {
                changed.put(
                        name,
                        location.rule(input).edges().stream()
                                .map(piece -> decode(index, name, piece, naming, before))
                                .toList());
            }
        }
        if (original.filter(location::hasSameTimeouts).isEmpty()) {
            changed.put(
                    Optional.empty(),
                    location.timeouts().stream()
                            .map(it -> decode(
                                    index,
                                    Optional.empty(),
                                    new Piece(it.deadline().spans(), it.move()),
                                    naming,
                                    before))
                            .toList());
        }
        List<Edge> edges = new ArrayList<>();
        Map<Optional<String>, Deque<Edge>> unplaced = new LinkedHashMap<>();
        changed.forEach((trigger, replacements) -> unplaced.put(trigger, new ArrayDeque<>(replacements)));
        for (Edge edge : before) {
            Deque<Edge> replacements = unplaced.get(edge.input());
            if (replacements == null) {
                edges.add(edge);
            } else if (edge.input().isPresent() && replacements.remove(edge)) {
                edges.add(edge);
            } else {
                // Timeouts must keep their order; an input's edges do not overlap, so any order will do.
                replacements.stream()
                        .filter(it -> it.input().isEmpty() || !before.contains(it))
                        .findFirst()
                        .filter(replacements::remove)
                        .ifPresent(edges::add);
            }
        }
        return Stream.concat(edges.stream(), unplaced.values().stream().flatMap(Deque::stream));
    }

    private Edge decode(int from, Optional<String> input, Piece piece, Naming naming, List<Edge> before) {
        Move move = piece.move();
        List<Bound> guard = new ArrayList<>();
        for (Span span : piece.guard()) {
            String clock = naming.clock(span.clock());
            if (span.from() > 0) {
                guard.add(
                        input.isPresent() && grid.followsRoundValue(span.from())
                                ? new Bound(clock, Bound.Relation.GREATER, grid.time(span.from() - 1))
                                : new Bound(clock, Bound.Relation.AT_LEAST, grid.time(span.from())));
            }
            if (span.to() != Span.FOREVER) {
                guard.add(
                        grid.followsRoundValue(span.to())
                                ? new Bound(clock, Bound.Relation.AT_MOST, grid.time(span.to() - 1))
                                : new Bound(clock, Bound.Relation.LESS, grid.time(span.to())));
            }
        }
        return before.stream()
                .filter(edge -> edge.input().equals(input) && means(encode(edge), piece))
                .findFirst()
                .orElseGet(() -> new Edge(
                        naming.location(from),
                        input,
                        move.outputs().stream()
                                .mapToObj(alphabet.outputs()::get)
                                .toList(),
                        guard,
                        IntStream.range(0, Genome.MOST_CLOCKS)
                                .filter(move::resets)
                                .mapToObj(naming::clock)
                                .toList(),
                        naming.location(move.targetFrom(from))));
    }

    private static boolean means(Piece written, Piece learned) {
        return Move.IGNORE.paint(written).equals(Move.IGNORE.paint(learned));
    }

    private static <T> List<T> union(Stream<T> first, Stream<T> second) {
        return Stream.concat(first, second).distinct().toList();
    }
}
