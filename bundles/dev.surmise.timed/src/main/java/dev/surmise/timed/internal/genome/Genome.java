package dev.surmise.timed.internal.genome;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A timed automaton in the form that the search changes and runs. It starts in location 0, and has a clock at least. */
public final class Genome {
    /** Resets are bits of an int. */
    public static final int MOST_CLOCKS = 30;

    private final Location[] locations;
    private final int clocks;
    private final boolean hasSilence;

    private Genome(Location[] locations, int clocks) {
        this.locations = locations;
        this.clocks = clocks;
        boolean silent = false;
        for (Location location : locations) {
            silent |= location.hasSilence();
        }
        hasSilence = silent;
    }

    public static Genome of(List<Location> locations, int clocks) {
        Location[] own = new Location[locations.size()];
        Arrays.setAll(own, index -> looping(locations.get(index), index));
        return new Genome(own, Math.max(1, clocks));
    }

    public int size() {
        return locations.length;
    }

    public int clocks() {
        return clocks;
    }

    /** Whether some timeout is silent. */
    public boolean hasSilence() {
        return hasSilence;
    }

    public int inputs() {
        return locations[0].inputs();
    }

    public int edges() {
        return Stream.of(locations).mapToInt(Location::edges).sum();
    }

    /** How many bounds its guards have, beyond the one that each timeout needs. */
    public int cuts() {
        return Stream.of(locations)
                .mapToInt(it -> it.boundCount() - it.timeoutCount())
                .sum();
    }

    public Location location(int index) {
        return locations[index];
    }

    public List<Location> locations() {
        return List.of(locations);
    }

    /** Replaces a location, or adds one if the index is {@link #size}. */
    public Genome with(int index, Location location) {
        Location[] changed = Arrays.copyOf(locations, Math.max(locations.length, index + 1));
        changed[index] = looping(location, index);
        return new Genome(changed, clocks);
    }

    public Genome withRule(int location, int input, Rule rule) {
        return with(location, locations[location].withRule(input, rule));
    }

    public Genome plus(Location location) {
        return with(size(), location);
    }

    /** Adds a clock that is reset wherever the given one is. */
    public Genome withTwinOf(int clock) {
        return of(map(move -> move.withReset(clocks, move.resets(clock))).locations(), clocks + 1);
    }

    public Genome map(UnaryOperator<Move> change) {
        return of(Stream.of(locations).map(location -> location.map(change)).toList(), clocks);
    }

    /** The locations that edges lead to from the start, nearest first. */
    public int[] reachable() {
        int[] order = new int[locations.length];
        boolean[] seen = new boolean[locations.length];
        seen[0] = true;
        int count = 1;
        for (int i = 0; i < count; i++) {
            Location location = locations[order[i]];
            for (int edge = 0; edge < location.edges(); edge++) {
                int target = location.move(edge).target();
                if (target != Move.STAY && !seen[target]) {
                    seen[target] = true;
                    order[count++] = target;
                }
            }
        }
        return count == order.length ? order : Arrays.copyOf(order, count);
    }

    /** For each location and clock, the largest cut that it may be compared with before its next reset, or -1. */
    public long[][] ceilings() {
        long[][] ceilings = new long[locations.length][clocks];
        for (int index = 0; index < locations.length; index++) {
            Arrays.fill(ceilings[index], -1);
            for (int i = 0; i < locations[index].boundCount(); i++) {
                Span bound = locations[index].bound(i);
                ceilings[index][bound.clock()] = Math.max(ceilings[index][bound.clock()], bound.from());
            }
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int index = locations.length - 1; index >= 0; index--) {
                for (int edge = 0; edge < locations[index].edges(); edge++) {
                    Move move = locations[index].move(edge);
                    long[] next = ceilings[move.targetFrom(index)];
                    for (int clock = 0; clock < clocks; clock++) {
                        if (!move.resets(clock) && next[clock] > ceilings[index][clock]) {
                            ceilings[index][clock] = next[clock];
                            changed = true;
                        }
                    }
                }
            }
        }
        return ceilings;
    }

    /** For each location, a bit for each clock that a guard may read before it is reset. */
    public int[] liveClocks() {
        return Stream.of(ceilings())
                .mapToInt(ceiling -> IntStream.range(0, clocks)
                        .map(clock -> ceiling[clock] < 0 ? 0 : 1 << clock)
                        .sum())
                .toArray();
    }

    /** The constants of all guards, in order, as a person would write them. */
    public long[] constants(Grid grid) {
        return Stream.of(locations)
                .flatMapToLong(it -> IntStream.range(0, it.boundCount())
                        .mapToLong(bound -> it.bound(bound).from()))
                .distinct()
                .map(cut -> cut > 1 && grid.followsRoundValue(cut) ? cut - 1 : cut)
                .sorted()
                .distinct()
                .toArray();
    }

    private static Location looping(Location location, int index) {
        return location.leadsTo(index)
                ? location.map(move -> move.target() == index ? move.withTarget(Move.STAY) : move)
                : location;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Genome genome && clocks == genome.clocks && Arrays.equals(locations, genome.locations);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(locations);
    }
}
