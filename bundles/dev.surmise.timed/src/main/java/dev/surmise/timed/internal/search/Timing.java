package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Burst;
import dev.surmise.timed.internal.genome.Deadline;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Timeout;
import dev.surmise.timed.internal.genome.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Reads timeouts off a trace. Each input of a test has its own small offset, so of all the events before an output,
 * few are a round time away. One of those started its timer, and the distance is the constant.
 */
final class Timing {
    private static final double KNOWN_CONSTANT_BONUS = 1.5;

    private final Replay replay;
    private final Context context;
    private final SplittableRandom random;
    private final int[] path;

    private record Edge(int location, int trigger, Move move) {}

    /** The path leads to the step in question, which is its last. */
    Timing(Replay replay, int[] path, Context context, SplittableRandom random) {
        this.replay = replay;
        this.path = path;
        this.context = context;
        this.random = random;
    }

    /** The steps of the path that may have started the timer of its last, the likeliest first; -1 is the start. */
    List<Integer> origins() {
        long time = replay.time(last());
        long[] known = replay.genome().constants(context.grid());
        Map<Integer, Double> oddness = new LinkedHashMap<>();
        Set<Edge> later = new HashSet<>();
        for (int origin = path.length - 2; origin >= -1; origin--) {
            // An edge that comes again would restart the timer, unless the location is copied first.
            if (origin >= 0 && !later.add(edgeOf(path[origin]))) {
                continue;
            }
            long constant = time - startTime(origin);
            double bonus = Arrays.binarySearch(known, constant) >= 0 ? KNOWN_CONSTANT_BONUS : 0;
            double distance = Math.log(1 + later.size()) / 4;
            if (constant > 0 || path.length == 1) {
                oddness.put(origin, context.grid().oddness(constant) - bonus + distance + 2 * random.nextDouble());
            }
        }

        return oddness.keySet().stream()
                .sorted(Comparator.comparingDouble(oddness::get))
                .toList();
    }

    /** The genome in which, on this path, a clock runs from the origin. The clock after its last is a new one. */
    Genome runningFrom(int origin, int clock) {
        Genome genome = replay.genome();
        Genome clocked = clock < genome.clocks() ? genome : genome.withTwinOf(random.nextInt(genome.clocks()));
        if (clock < genome.clocks() && replay.time(last()) - replay.value(last(), clock) == startTime(origin)) {
            return genome;
        }
        // The origin goes last, in case a later step takes the same edge.
        Set<Edge> cleared = new HashSet<>();
        for (int i = path.length - 2; i >= Math.max(0, origin); i--) {
            boolean reset = i == origin;
            if (reset || cleared.add(edgeOf(path[i]))) {
                clocked = Edits.withMoveOf(clocked, replay, path[i], move -> move.withReset(clock, reset));
            }
        }
        return clocked;
    }

    /**
     * Genomes in which a timeout on this clock fires at the last step, beside the location's other timeouts or in their
     * place. Its target is a guess, left for {@link Rewiring} to correct.
     */
    List<Genome> withTimeout(Genome genome, int clock) {
        Trace trace = replay.trace(last());
        int position = replay.position(last());
        long time = trace.time(position);
        Optional<State> reached = Edits.stateAt(genome, trace, position);
        if (reached.isEmpty()) {
            return List.of();
        }
        State state = reached.get();
        if (state.takesEdge(trace, position)
                && Edits.moveAt(state, trace, position).outputs().get(0) == ~trace.action(position)) {
            return List.of(genome);
        }
        Burst outputs = trace.burst(position, time);
        List<Timeout> old = state.here().timeouts();
        Predicate<Timeout> alike =
                timeout -> !timeout.isSilent() && timeout.move().outputs().get(0) == outputs.get(0);
        Move move = old.stream()
                .filter(alike)
                .map(Timeout::move)
                .findFirst()
                .orElse(new Move(outputs, 1 << clock, Move.STAY));
        Timeout added = new Timeout(Deadline.of(clock, state.value(clock) + time - state.now()), move);
        List<Timeout> later =
                old.stream().filter(timeout -> state.dueOf(timeout) >= time).toList();
        List<Timeout> others = later.stream().filter(alike.negate()).toList();
        return Stream.of(
                        Stream.of(added),
                        Stream.concat(Stream.of(added), others.stream()),
                        Stream.concat(others.stream(), Stream.of(added)),
                        Stream.concat(Stream.of(added), later.stream()))
                .map(Stream::toList)
                .distinct()
                .map(timeouts -> genome.with(state.location(), state.here().withTimeouts(timeouts)))
                .toList();
    }

    /** The genome without the timeouts that fire although the trace shows no output. */
    Genome withoutEarlyTimeouts() {
        State state = replay.before(last());
        long time = replay.time(last());
        return replay.genome()
                .with(
                        state.location(),
                        state.here()
                                .withTimeouts(state.here().timeouts().stream()
                                        .filter(it -> state.dueOf(it) > time)
                                        .toList()));
    }

    /** The genome in which the location's timeouts are listed the other way round, which decides ties. */
    Genome withTimeoutsReversed() {
        int location = replay.location(last());
        List<Timeout> timeouts =
                new ArrayList<>(replay.genome().location(location).timeouts());
        Collections.reverse(timeouts);
        return replay.genome().with(location, replay.genome().location(location).withTimeouts(timeouts));
    }

    private Edge edgeOf(int step) {
        return new Edge(
                replay.location(step),
                replay.trigger(step),
                Edits.moveAt(replay.before(step), replay.trace(step), replay.position(step)));
    }

    private long startTime(int origin) {
        return origin < 0 ? 0 : replay.time(path[origin]);
    }

    private int last() {
        return path[path.length - 1];
    }
}
