package dev.surmise.timed.checking;

import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Playback;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The single changes to an automaton that could alter one run, those late in the run first. */
final class Suspects {
    /** Each change is tried on the whole run, so in a very long one only the end is looked at. */
    private static final int MOST_STEPS = 40;

    private final TimedAutomaton automaton;
    private final Map<String, List<Edge>> leaving;
    private final Course course;
    private final Place symptom;

    /** A change to the edges that leave one location. It is no remedy if the tests leave its constant open. */
    record Suspect(Place place, String location, List<Edge> leaving, Optional<Fault.Remedy> remedy) {}

    Suspects(TimedAutomaton automaton, Course course, Place symptom) {
        this.automaton = automaton;
        leaving = automaton.edgesByLocation();
        this.course = course;
        this.symptom = symptom;
    }

    Stream<Suspect> all() {
        List<Course.Use> uses = latestFirst(course.uses()).toList();
        List<String> visited = course.locations().toList();
        Stream<Integer> timeouts = edges(edge -> edge.input().isEmpty() && visited.contains(edge.from()));
        return Stream.of(
                        Stream.concat(latestFirst(course.edges()), timeouts)
                                .distinct()
                                .flatMap(this::changes),
                        uses.stream().flatMap(this::movedGuards),
                        uses.stream()
                                .filter(use -> use.edge().isEmpty())
                                .map(use -> new Edge(
                                        use.before().location(),
                                        Optional.of(use.input()),
                                        use.outputs(),
                                        List.of(),
                                        List.of(),
                                        use.before().location()))
                                .distinct()
                                .flatMap(this::additions))
                .flatMap(Function.identity());
    }

    private Stream<Suspect> changes(int index) {
        Edge edge = automaton.edges().get(index);
        Stream<Edge> others = Stream.of(
                        automaton.locations().stream().map(target -> leading(edge, edge.resets(), target)),
                        automaton.clocks().stream()
                                .map(clock -> leading(edge, toggled(edge.resets(), clock), edge.to())),
                        withShownOutputs(index),
                        edge.input().isEmpty() ? movedDeadlines(edge) : Stream.<Edge>empty(),
                        edge.isSilent() ? borrowedDeadlines(edge) : Stream.<Edge>empty())
                .flatMap(Function.identity())
                .filter(other -> !other.equals(edge))
                .distinct();
        return Stream.concat(others.map(Optional::of), Stream.of(Optional.<Edge>empty()))
                .map(other -> new Suspect(
                        new Place.OnEdge(index),
                        edge.from(),
                        beside(
                                edge,
                                edges -> other.ifPresentOrElse(
                                        it -> edges.set(edges.indexOf(edge), it), () -> edges.remove(edge))),
                        Optional.of(new Fault.Remedy(other)).filter(remedy -> !leavesConstantOpen(edge, other))));
    }

    /** No output marks a silent time-out, so tests that pass without it, or with it moved, pass with many constants. */
    private static boolean leavesConstantOpen(Edge edge, Optional<Edge> other) {
        return edge.isSilent()
                && other.filter(it -> !it.isSilent() || it.guard().equals(edge.guard()))
                        .isEmpty();
    }

    /** A run does not show when a silent time-out comes, but the other time-outs on its clock are a good guess. */
    private Stream<Edge> borrowedDeadlines(Edge edge) {
        return edge.guard().stream()
                .flatMap(bound -> automaton.edges().stream()
                        .filter(other -> other.input().isEmpty())
                        .flatMap(other -> other.guard().stream())
                        .filter(other -> other.clock().equals(bound.clock()))
                        .map(other -> moved(edge, bound, bound.relation(), other.constant())));
    }

    private Stream<Edge> withShownOutputs(int index) {
        Edge edge = automaton.edges().get(index);
        int first = course.followed();
        while (first > 0 && course.happened().steps().get(first - 1) instanceof Scenario.Output) {
            first--;
        }
        List<String> shown = course.outputsFrom(first);
        return symptom.equals(new Place.OnEdge(index)) && (edge.input().isPresent() || !shown.isEmpty())
                ? Stream.of(new Edge(edge.from(), edge.input(), shown, edge.guard(), edge.resets(), edge.to()))
                : Stream.empty();
    }

    /** A timer that is late shows its constant at the end of the wait that the automaton does not follow. */
    private Stream<Edge> movedDeadlines(Edge edge) {
        Time more = course.happened().steps().stream()
                .skip(course.followed())
                .limit(1)
                .flatMap(step -> step instanceof Scenario.Wait wait ? Stream.of(wait.time()) : Stream.empty())
                .findFirst()
                .orElse(Time.ZERO);
        Playback.Frame last = course.frames().get(course.followed());
        return course.outputsFrom(course.followed() + (more.isZero() ? 0 : 1)).isEmpty()
                ? Stream.empty()
                : edge.guard().stream()
                        .map(bound -> moved(
                                edge,
                                bound,
                                bound.relation(),
                                value(last, bound).plus(more)));
    }

    /** Moves each bound of the input's edges just past the clock's value. One that grows takes over from its neighbour. */
    private Stream<Suspect> movedGuards(Course.Use use) {
        return edges(edge -> edge.from().equals(use.before().location())
                        && edge.input().equals(Optional.of(use.input())))
                .flatMap(index -> automaton.edges().get(index).guard().stream().map(bound -> {
                    Time value = value(use.before(), bound);
                    boolean shrinks = bound.holdsAt(value);
                    Bound.Relation relation = bound.relation().isUpper()
                            ? shrinks ? Bound.Relation.LESS : Bound.Relation.AT_MOST
                            : shrinks ? Bound.Relation.GREATER : Bound.Relation.AT_LEAST;
                    Edge edge = automaton.edges().get(index);
                    Edge other = moved(edge, bound, relation, value);
                    Consumer<List<Edge>> change =
                            shrinks ? edges -> edges.set(edges.indexOf(edge), other) : edges -> edges.add(0, other);
                    return new Suspect(new Place.OnEdge(index), edge.from(), beside(edge, change), Optional.empty());
                }));
    }

    private Stream<Suspect> additions(Edge loop) {
        return Stream.concat(
                        Stream.of(List.<String>of(), automaton.clocks()),
                        automaton.clocks().stream().map(List::of))
                .distinct()
                .flatMap(resets -> automaton.locations().stream().map(target -> leading(loop, resets, target)))
                .map(edge -> new Suspect(
                        new Place.Ignoring(edge.from(), edge.input().orElseThrow()),
                        edge.from(),
                        beside(edge, edges -> edges.add(edge)),
                        Optional.of(new Fault.Remedy(Optional.of(edge)))));
    }

    /** The edges of an edge's location, after a change to their list. */
    private List<Edge> beside(Edge edge, Consumer<List<Edge>> change) {
        List<Edge> edges = new ArrayList<>(leaving.getOrDefault(edge.from(), List.of()));
        change.accept(edges);
        return edges;
    }

    private Stream<Integer> edges(Predicate<Edge> wanted) {
        return IntStream.range(0, automaton.edges().size())
                .filter(index -> wanted.test(automaton.edges().get(index)))
                .boxed();
    }

    private static Time value(Playback.Frame frame, Bound bound) {
        return frame.clocks().getOrDefault(bound.clock(), Time.ZERO);
    }

    private static Edge moved(Edge edge, Bound bound, Bound.Relation relation, Time constant) {
        List<Bound> guard = new ArrayList<>(edge.guard());
        guard.set(guard.indexOf(bound), new Bound(bound.clock(), relation, constant));
        return edge.withGuard(guard);
    }

    private static Edge leading(Edge edge, List<String> resets, String target) {
        return new Edge(edge.from(), edge.input(), edge.outputs(), edge.guard(), resets, target);
    }

    private List<String> toggled(List<String> resets, String clock) {
        return automaton.clocks().stream()
                .filter(it -> resets.contains(it) != it.equals(clock))
                .toList();
    }

    private static <T> Stream<T> latestFirst(List<T> items) {
        return IntStream.rangeClosed(1, Math.min(items.size(), MOST_STEPS))
                .mapToObj(back -> items.get(items.size() - back));
    }
}
