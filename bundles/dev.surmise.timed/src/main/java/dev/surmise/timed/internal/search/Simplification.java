package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Location;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.Timeout;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Removes what makes no difference to the training set. The user's own locations and clocks keep their numbers. */
final class Simplification {
    private Simplification() {}

    static Genome of(Replay replay, Context context) {
        Genome genome = withoutUnusedEdges(replay, context.complexity());
        genome = withoutUnreachableLocations(genome, context.complexity().givenLocations());
        return withoutIdleClocks(
                withoutDeadResets(genome, context.complexity()),
                context.complexity().givenClocks());
    }

    private static Genome withoutUnusedEdges(Replay replay, Complexity complexity) {
        Genome genome = replay.genome();
        int inputs = genome.inputs();
        for (int index = 0; index < genome.size(); index++) {
            int at = index;
            Location location = genome.location(index);
            Location given = complexity.given(index).orElse(Location.empty(inputs));
            for (int input = 0; input < inputs; input++) {
                if (!location.rule(input).equals(given.rule(input)) && !replay.isUsed(index, input)) {
                    location = location.withRule(input, given.rule(input));
                }
            }
            List<Timeout> timeouts = location.timeouts();
            List<Timeout> kept = IntStream.range(0, timeouts.size())
                    .filter(i -> timeouts.get(i).isSilent()
                            || given.timeouts().contains(timeouts.get(i))
                            || replay.uses(at, inputs + i).length > 0)
                    .mapToObj(timeouts::get)
                    .toList();
            location = kept.size() < timeouts.size() ? location.withTimeouts(kept) : location;
            genome = location.equals(genome.location(index)) ? genome : genome.with(index, location);
        }
        return genome;
    }

    /** Also numbers the locations in the order in which they are reached, so that equal automata are equal genomes. */
    private static Genome withoutUnreachableLocations(Genome genome, int given) {
        int[] order = IntStream.concat(IntStream.range(0, given), IntStream.of(genome.reachable()))
                .distinct()
                .toArray();
        if (Arrays.equals(order, IntStream.range(0, genome.size()).toArray())) {
            return genome;
        }
        int[] number = new int[genome.size()];
        Arrays.fill(number, Move.STAY);
        IntStream.range(0, order.length).forEach(i -> number[order[i]] = i);
        UnaryOperator<Move> renumbered =
                move -> move.target() == Move.STAY ? move : move.withTarget(number[move.target()]);
        return Genome.of(
                IntStream.of(order)
                        .mapToObj(index -> genome.location(index).map(renumbered))
                        .toList(),
                genome.clocks());
    }

    private static Genome withoutDeadResets(Genome genome, Complexity complexity) {
        int[] live = genome.liveClocks();
        return Genome.of(
                IntStream.range(0, genome.size())
                        .mapToObj(index -> genome.location(index)
                                .map(move -> complexity
                                                .given(index)
                                                .filter(given -> given.has(move))
                                                .isPresent()
                                        ? move
                                        : move.withResets(move.resets() & live[move.targetFrom(index)])))
                        .toList(),
                genome.clocks());
    }

    private static Genome withoutIdleClocks(Genome genome, int given) {
        int read = IntStream.of(genome.liveClocks()).reduce((1 << given) - 1, (a, b) -> a | b);
        if (Integer.bitCount(read) == genome.clocks() || (read == 0 && genome.clocks() == 1)) {
            return genome;
        }
        IntUnaryOperator number = clock -> Integer.bitCount(read & ((1 << clock) - 1));
        UnaryOperator<Move> renumbered = move -> move.withResets(IntStream.range(0, genome.clocks())
                .filter(clock -> move.resets(clock) && (read >> clock & 1) != 0)
                .map(clock -> 1 << number.applyAsInt(clock))
                .sum());
        return Genome.of(
                genome.locations().stream()
                        .map(location -> location.map(renumbered).mapClocks(number))
                        .toList(),
                Integer.bitCount(read));
    }
}
