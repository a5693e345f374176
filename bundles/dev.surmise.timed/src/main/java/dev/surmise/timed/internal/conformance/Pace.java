package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.observation.Stimulus;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The delays that make sense for one hypothesis. */
final class Pace {
    /** A slow timer may run out only after a fast one has fired so many times. */
    static final int LONG_SILENCE = 400;

    private static final int LONGEST_SILENCE = 20_000;

    private final Grid grid;
    private final long horizon;
    private final long[] constants;
    private final long smallest;
    private final long salt;

    /** The salt must stay the same from round to round, so that a test that was asked before is recognised. */
    Pace(Genome genome, Grid grid, long horizon, long salt) {
        this.grid = grid;
        this.salt = salt;
        constants = genome.constants(grid);
        long largest = LongStream.of(constants).max().orElse(horizon);
        this.horizon = grid.realClock() ? Math.min(horizon, largest + largest / 2 + 1) : horizon;
        long[] positive = LongStream.of(constants).filter(it -> it > 1).toArray();
        // A spurious guard between two offsets must not shrink them, or the next one lies lower still.
        smallest = LongStream.concat(
                        LongStream.of(positive).skip(positive.length / 2),
                        genome.locations().stream()
                                .flatMap(it -> it.timeouts().stream())
                                .mapToLong(it -> it.deadline().value())
                                .filter(it -> it > 1))
                .min()
                .orElse(Long.MAX_VALUE);
    }

    long horizon() {
        return horizon;
    }

    /** How many outputs of the fastest timer it may take until the slowest runs out. */
    int longSilence() {
        long ratio = constants.length == 0 ? 0 : constants[constants.length - 1] / smallest;
        return (int) Math.min(LONGEST_SILENCE, LONG_SILENCE + ratio);
    }

    /** Waits for the next outputs. */
    Stimulus awaitOutputs(int instants) {
        return Stimulus.await(horizon, instants);
    }

    /** Waits until the next timeout has fired, be it silent or not. */
    Stimulus awaitTimeout(Walk walk) {
        return walk.state().isSilentNext()
                ? Stimulus.await(Math.min(horizon, walk.untilTimeout()), 1)
                : awaitOutputs(1);
    }

    /** A delay that is small beside every constant, and differs from step to step so that timers can be told apart. */
    long offset(Walk walk) {
        return Math.min(offset(walk.length()), latest(walk));
    }

    long offset(int step) {
        if (grid.realClock() && smallest < 64) {
            // The few walks would not make up for tests in which no time passes, where a reset has no effect.
            return 1;
        }
        long units = 1L + new SplittableRandom(salt + step).nextInt(7);
        return smallest / 64 >= grid.jitter() ? units * grid.jitter() : units * smallest / 64;
    }

    /** The longest delay before the location ends, or the horizon. */
    long latest(Walk walk) {
        return Math.max(0, Math.min(horizon, walk.untilTimeout() - 1));
    }

    /** The delays after which some guard of the location begins or ends, while the location lasts. */
    LongStream boundaries(Walk walk) {
        State state = walk.state();
        long latest = latest(walk);
        return IntStream.range(0, state.here().boundCount())
                .mapToObj(state.here()::bound)
                .mapToLong(bound -> bound.from() - state.value(bound.clock()))
                .filter(delay -> delay > 0 && delay <= latest);
    }

    /** A delay from each stretch in which no guard changes, in any of these walks' locations. */
    long[] samples(Walk... walks) {
        long latest = Stream.of(walks).mapToLong(this::latest).min().orElseThrow();
        long[] ends = LongStream.concat(
                        Stream.of(walks).flatMapToLong(this::boundaries).filter(it -> it <= latest),
                        LongStream.of(latest + 1))
                .sorted()
                .distinct()
                .toArray();
        long offset = offset(walks[0]);
        return IntStream.range(0, ends.length)
                .mapToLong(i -> {
                    long from = i == 0 ? 0 : ends[i - 1];
                    return from + Math.min(offset, (ends[i] - from) / 2);
                })
                .toArray();
    }

    /** A long stay: nearly until the location ends, or else for longer than any constant. */
    long lingering(Walk walk) {
        long longest = constants.length == 0 ? 0 : constants[constants.length - 1];
        long latest = latest(walk);
        return Math.min(latest - Math.min(offset(walk), latest / 2), longest + offset(walk));
    }

    /** Which constants the live clocks have passed. States that agree in this and their location count as alike. */
    long region(State state, int liveClocks) {
        long region = state.location();
        for (int clock = 0; clock < state.genome().clocks(); clock++) {
            if ((liveClocks >> clock & 1) != 0) {
                int found = Arrays.binarySearch(constants, state.value(clock));
                region = region * 1009 + (found >= 0 ? 2 * found + 1 : 2 * ~found);
            }
        }
        return region * 1_000_003 + state.location();
    }

    /** A delay for a random walk: short, or on the scale of a constant, or of any size. */
    long any(Walk walk, SplittableRandom random) {
        int kind = random.nextInt(20);
        long latest = walk.state().isSilentNext() && random.nextBoolean() ? horizon : latest(walk);
        long delay;
        if (kind == 0) {
            return 0;
        } else if (kind < 9) {
            delay = offset(walk) * (1 + random.nextInt(3));
        } else if (kind < 11 || constants.length == 0) {
            delay = (long) Math.pow((double) latest + 1, random.nextDouble());
        } else if (kind < 15 && latest < horizon) {
            delay = random.nextLong(latest + 1);
        } else {
            long constant = Math.min(horizon, constants[random.nextInt(constants.length)]);
            delay = random.nextLong(constant + constant / 2 + 1);
        }
        return delay >= 8 * grid.jitter() ? delay - delay % grid.jitter() : delay;
    }
}
