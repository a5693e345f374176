package dev.surmise.lang.internal.update;

import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides which of a location's written edges becomes which learned one, and where new ones go. */
final class EdgeMatching {
    static final int NONE = -1;

    /** What two edges must share to be paired, from everything down to the input alone. */
    private static final List<Function<Edge, Likeness>> LIKENESSES = List.of(
            it -> new Likeness(it.input(), it.outputs(), Set.copyOf(it.guard()), Set.copyOf(it.resets()), it.to()),
            it -> new Likeness(it.input(), it.outputs(), Set.of(), Set.copyOf(it.resets()), it.to()),
            it -> new Likeness(it.input(), List.of(), Set.copyOf(it.guard()), Set.of(), ""),
            it -> new Likeness(it.input(), it.outputs(), Set.of(), Set.of(), ""),
            it -> new Likeness(it.input(), List.of(), Set.of(), Set.of(), ""));

    private record Likeness(
            Optional<String> input, List<String> outputs, Set<Bound> guard, Set<String> resets, String to) {}

    /** A line of the result, by its indexes among the written and the learned edges. One of them may be NONE. */
    record Line(int written, int learned) {}

    private EdgeMatching() {}

    /** Keeps the written order, except among edges of which the first listed wins. */
    static List<Line> of(List<Edge> written, List<Edge> learned) {
        List<Line> lines = arrange(written.size(), learned, pair(written, learned));
        IntStream.range(0, lines.size())
                .filter(line -> lines.get(line).learned() != NONE)
                .boxed()
                .collect(Collectors.groupingBy(
                        line -> learned.get(lines.get(line).learned()).input()))
                .values()
                .forEach(sameInput -> restorePriority(lines, sameInput, learned));
        return lines;
    }

    /** For each learned edge, the index of its written one. */
    private static int[] pair(List<Edge> written, List<Edge> learned) {
        int[] partner = new int[learned.size()];
        Arrays.fill(partner, NONE);
        boolean[] taken = new boolean[written.size()];
        for (Function<Edge, Likeness> likeness : LIKENESSES) {
            Map<Likeness, Deque<Integer>> free = new HashMap<>();
            IntStream.range(0, written.size())
                    .filter(i -> !taken[i])
                    .forEach(i -> free.computeIfAbsent(likeness.apply(written.get(i)), key -> new ArrayDeque<>())
                            .add(i));
            for (int i = 0; i < partner.length; i++) {
                Deque<Integer> alike = partner[i] == NONE ? free.get(likeness.apply(learned.get(i))) : null;
                if (alike != null && !alike.isEmpty()) {
                    partner[i] = alike.remove();
                    taken[partner[i]] = true;
                }
            }
        }
        return partner;
    }

    /** Puts a new edge next to those with the same input, or else at the end. */
    private static List<Line> arrange(int writtenCount, List<Edge> learned, int[] partner) {
        // Group 0 is what comes before the first written edge, group i + 1 is written edge i and what follows it.
        List<List<Line>> groups = new ArrayList<>(List.of(new ArrayList<>()));
        IntStream.range(0, writtenCount).forEach(i -> groups.add(new ArrayList<>(List.of(new Line(i, NONE)))));
        Map<Optional<String>, Integer> place = new HashMap<>();
        IntStream.range(0, partner.length)
                .filter(i -> partner[i] != NONE)
                .forEach(i -> place.putIfAbsent(learned.get(i).input(), partner[i]));
        for (int i = 0; i < partner.length; i++) {
            Optional<String> input = learned.get(i).input();
            if (partner[i] == NONE) {
                groups.get(place.getOrDefault(input, writtenCount)).add(new Line(NONE, i));
            } else {
                groups.get(partner[i] + 1).set(0, new Line(partner[i], i));
                place.put(input, partner[i] + 1);
            }
        }
        return groups.stream().flatMap(List::stream).collect(Collectors.toCollection(ArrayList::new));
    }

    private static void restorePriority(List<Line> lines, List<Integer> sameInput, List<Edge> learned) {
        List<Integer> order =
                sameInput.stream().map(line -> lines.get(line).learned()).toList();
        List<Integer> sorted = order.stream().sorted().toList();
        boolean matters = !order.equals(sorted)
                && IntStream.range(0, order.size())
                        .anyMatch(i -> order.subList(i + 1, order.size()).stream()
                                .anyMatch(later -> later < order.get(i)
                                        && compete(learned.get(later), learned.get(order.get(i)))));
        for (int i = 0; matters && i < sorted.size(); i++) {
            lines.set(sameInput.get(i), new Line(lines.get(sameInput.get(i)).written(), sorted.get(i)));
        }
    }

    /** Whether both guards can hold at once. */
    private static boolean compete(Edge first, Edge second) {
        List<Bound> bounds =
                Stream.concat(first.guard().stream(), second.guard().stream()).toList();
        return bounds.stream()
                .filter(upper -> upper.relation().isUpper())
                .allMatch(upper -> bounds.stream()
                        .filter(lower ->
                                !lower.relation().isUpper() && lower.clock().equals(upper.clock()))
                        .allMatch(lower -> lower.constant().compareTo(upper.constant()) < 0
                                || (lower.holdsAt(upper.constant()) && upper.holdsAt(upper.constant()))));
    }
}
