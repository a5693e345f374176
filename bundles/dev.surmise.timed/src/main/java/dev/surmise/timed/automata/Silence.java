package dev.surmise.timed.automata;

import dev.surmise.core.time.Time;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an automaton does by itself until its next output, or until a limit.
 *
 * <p>Cycles are skipped. If an edge is taken twice, and each clock that was reset in between has the same value both
 * times, then that stretch repeats until one of the other clocks reaches a constant. Each edge is compared with its last
 * use, which finds a fast cycle within a slow one, and with a use whose age doubles, as in Brent's cycle detection.
 */
final class Silence {
    /** Only timers whose periods have no short common multiple need this many. */
    private static final int MOST_EDGES = 100_000;

    private final Map<String, List<Edge>> leaving;
    private final Optional<Time> limit;
    private final List<Edge> edges = new ArrayList<>();
    private final Map<String, Integer> lastReset = new HashMap<>();
    private final Map<Edge, Uses> uses = new HashMap<>();
    private Configuration now;
    private Time length = Time.ZERO;
    private Optional<Edge> output = Optional.empty();
    private boolean stopsTime;
    private boolean over;

    /** The moment after the edge with this number. */
    private record Use(int number, Time time, Configuration configuration) {}

    private record Uses(int count, Use last, Use old) {}

    private Silence(Configuration start, Map<String, List<Edge>> leaving, Optional<Time> limit) {
        this.now = start;
        this.leaving = leaving;
        this.limit = limit;
    }

    static Silence from(Configuration start, Map<String, List<Edge>> leaving, Optional<Time> limit) {
        Silence silence = new Silence(start, leaving, limit);
        while (!silence.over) {
            silence.step();
        }
        return silence;
    }

    /** The edge that breaks the silence, and is not yet taken. */
    Optional<Edge> output() {
        return output;
    }

    Time length() {
        return length;
    }

    Configuration end() {
        return now;
    }

    /** The silent time-outs on the way, without the rounds that were skipped. */
    List<Edge> edges() {
        return edges;
    }

    /** Whether it ends in a cycle in which no time passes. */
    boolean stopsTime() {
        return stopsTime;
    }

    private void step() {
        Optional<Time> rest = limit.map(it -> it.minus(length));
        Optional<Edge> next = timeouts(now.location())
                .reduce((first, second) -> now.timeUntil(second).compareTo(now.timeUntil(first)) < 0 ? second : first)
                .filter(edge -> rest.isEmpty() || now.timeUntil(edge).compareTo(rest.get()) <= 0);
        Time delay = next.map(now::timeUntil).or(() -> rest).orElse(Time.ZERO);
        now = now.after(delay);
        length = length.plus(delay);
        if (next.isPresent() && next.get().isSilent()) {
            take(next.get());
        } else {
            output = next;
            over = true;
        }
    }

    private void take(Edge edge) {
        if (edges.size() == MOST_EDGES) {
            throw new SilentLoopException("In location " + now.location()
                    + ", over 100,000 silent time-outs follow each other, and do not fall into a rhythm.");
        }
        edges.add(edge);
        edge.resets().forEach(clock -> lastReset.put(clock, edges.size()));
        now = now.after(edge);
        Uses before = uses.get(edge);
        if (before != null && !skipRoundsSince(before.last())) {
            skipRoundsSince(before.old());
        }
        Use use = new Use(edges.size(), length, now);
        int count = before == null ? 1 : before.count() + 1;
        uses.put(edge, new Uses(count, use, before == null || Integer.bitCount(count) == 1 ? use : before.old()));
    }

    /** Returns whether the stretch since then is a cycle. */
    private boolean skipRoundsSince(Use use) {
        Configuration then = use.configuration();
        Set<String> cyclic = now.clocks().keySet().stream()
                .filter(clock -> lastReset.getOrDefault(clock, 0) > use.number())
                .collect(Collectors.toSet());
        if (cyclic.stream().anyMatch(clock -> now.value(clock).compareTo(then.value(clock)) != 0)) {
            return false;
        }
        Time period = length.minus(use.time());
        Optional<Time> room = room(use, cyclic);
        stopsTime = period.isZero();
        over = stopsTime || room.isEmpty();
        if (!over) {
            // The last round before the change is left to take, since it may end just as the change comes.
            BigDecimal rounds = room.orElseThrow()
                    .value()
                    .divide(period.value(), 0, RoundingMode.UP)
                    .subtract(BigDecimal.ONE);
            if (rounds.signum() > 0) {
                Time skipped = new Time(period.value().multiply(rounds), period.physical());
                now = now.with(now.location(), (clock, value) -> cyclic.contains(clock) ? value : value.plus(skipped));
                length = length.plus(skipped);
                cyclic.forEach(clock -> lastReset.put(clock, edges.size()));
            }
        }
        return true;
    }

    /** How long nothing can change a cycle, or empty if for ever. */
    private Optional<Time> room(Use use, Set<String> cyclic) {
        Stream<Time> untilConstants = edges.subList(use.number(), edges.size()).stream()
                .map(Edge::from)
                .distinct()
                .flatMap(this::timeouts)
                .flatMap(edge -> edge.guard().stream())
                .filter(bound -> !cyclic.contains(bound.clock()))
                .filter(bound -> !bound.holdsAt(use.configuration().value(bound.clock())))
                .map(bound -> bound.constant().minus(now.value(bound.clock())));
        return Stream.concat(untilConstants, limit.map(it -> it.minus(length)).stream())
                .min(Comparator.naturalOrder());
    }

    private Stream<Edge> timeouts(String location) {
        return Objects.requireNonNull(leaving.get(location)).stream()
                .filter(edge -> edge.input().isEmpty());
    }
}
