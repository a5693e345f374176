package dev.surmise.timed.internal.search;

import dev.surmise.core.Lot;
import dev.surmise.timed.internal.genome.Burst;
import dev.surmise.timed.internal.genome.Deadline;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.Location;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.Timeout;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The mutations for silent timeouts. Guards can stand in for any of them but those that come round again and again, as
 * the windows of a rate limiter do. So these are the only ones that the search brings in.
 */
final class Windows {
    /** By what factor a period may have changed. */
    private static final int FARTHEST = 100;

    private Windows() {}

    /** A genome that spends as much on guards as on locations may be spelling out one period after another. */
    static boolean suspected(Genome genome) {
        return genome.cuts() >= (genome.hasSilence() ? 1 : Math.max(2, genome.size()));
    }

    /** Whether each silent timeout is followed by another. */
    static boolean recur(Genome genome) {
        return IntStream.of(genome.reachable())
                .allMatch(index -> genome.location(index).timeouts().stream()
                        .filter(Timeout::isSilent)
                        .allMatch(
                                timeout -> canFallSilent(genome, timeout.move().targetFrom(index))));
    }

    /** A silent timeout that never gets its turn would pass off any other as recurring. */
    private static boolean canFallSilent(Genome genome, int index) {
        List<Timeout> timeouts = genome.location(index).timeouts();
        return timeouts.stream()
                .filter(Timeout::isSilent)
                .anyMatch(silent ->
                        timeouts.stream().noneMatch(other -> !other.isSilent() && other.forestalls(silent, index)));
    }

    /** A location that goes back to the start whenever one of a genome's constants has passed. */
    static Location blank(Genome genome, Grid grid, SplittableRandom random) {
        long period = LongStream.of(genome.constants(grid))
                // A guard that counts from a call comes near the period, which counts from the start. Or it marks half
                // a period.
                .flatMap(it ->
                        LongStream.of(it, 2 * it, grid.roundBetween(Math.max(1, it - it / 20), it + it / 20 + 1)))
                .boxed()
                .collect(Collectors.toMap(
                        it -> Math.max(1, it),
                        it -> grid.oddness(it) + 2 * random.nextDouble(),
                        Math::min,
                        TreeMap::new))
                .entrySet()
                .stream()
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();

        return Location.empty(genome.inputs())
                .withTimeouts(List.of(new Timeout(Deadline.of(0, period), new Move(Burst.EMPTY, 1, 0))));
    }

    /** A genome with the period of its silent timeouts changed: to each value of two digits in any unit, and to these others. */
    static Stream<Genome> withOtherPeriods(Genome genome, long[] others, SplittableRandom random) {
        List<Deadline> periods = genome.locations().stream()
                .flatMap(it -> it.timeouts().stream())
                .filter(Timeout::isSilent)
                .map(Timeout::deadline)
                .distinct()
                .toList();
        Deadline old = Lot.pick(random, periods);
        LongStream round = LongStream.iterate(1, power -> power <= old.value(), power -> 10 * power)
                .flatMap(power -> LongStream.of(1, 6, 36, 864)
                        .flatMap(unit -> LongStream.range(10, 100)
                                .map(digits -> digits * unit)
                                .filter(it -> it < Long.MAX_VALUE / power)
                                .map(it -> it * power)))
                .filter(value -> value >= old.value() / FARTHEST && value / FARTHEST <= old.value());
        return Stream.of(LongStream.range(1, 10), LongStream.of(others), round)
                .flatMapToLong(Function.identity())
                .filter(value -> value > 0)
                .distinct()
                .mapToObj(value -> Genome.of(
                        genome.locations().stream()
                                .map(location -> location.withTimeouts(location.timeouts().stream()
                                        .map(it ->
                                                it.isSilent() && it.deadline().equals(old)
                                                        ? new Timeout(Deadline.of(old.clock(), value), it.move())
                                                        : it)
                                        .toList()))
                                .toList(),
                        genome.clocks()));
    }

    /** The genomes in which one silent timeout of a location leads elsewhere, perhaps to a copy of its target. */
    static Stream<Genome> retargeted(Genome genome, int index) {
        Location location = genome.location(index);
        return IntStream.range(0, location.timeoutCount())
                .filter(i -> location.timeout(i).isSilent())
                .boxed()
                .flatMap(i -> {
                    Timeout timeout = location.timeout(i);
                    IntFunction<Genome> leading = target -> genome.with(
                            index,
                            location.withTimeout(
                                    i, timeout.withMove(timeout.move().withTarget(target))));
                    Location old = genome.location(timeout.move().targetFrom(index));
                    Location back = old.withTimeouts(old.timeouts().stream()
                            .map(it -> it.isSilent() ? it.withMove(it.move().withTarget(index)) : it)
                            .toList());
                    return Stream.concat(
                            IntStream.range(0, genome.size()).mapToObj(leading),
                            Stream.of(old, back)
                                    .map(copy -> leading.apply(genome.size()).plus(copy)));
                });
    }
}
