package dev.surmise.timed.internal.conformance;

import dev.surmise.core.Lot;
import dev.surmise.timed.internal.genome.Burst;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.observation.Stimulus;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Tests that look for what the hypothesis has no name for: further locations, guards, clocks and counters. */
final class RandomWalks {
    /** A system often does something new on the third or the tenth call. */
    private static final int REPEATS = 12;

    /** Enough to get past a default of 100, so that such a counter is at least reported. */
    private static final int MANY_REPEATS = 130;

    /** Enough heartbeats of a second for more than an hour, or uses of a session within a minute for a working day. */
    private static final int VIGIL = 4000;

    private static final int KEEP_ALIVES = 600;

    private static final List<Mood> MOODS =
            List.of(Mood.HURRIED, Mood.EXTREME, Mood.EXTREME, Mood.ANY, Mood.ANY, Mood.ANY);

    /** How a walk chooses its delays. Only the shortest and the longest in turns drive two clocks far apart. */
    private enum Mood {
        HURRIED,
        EXTREME,
        ANY
    }

    private final Genome genome;
    private final Pace pace;
    private final List<List<Walk>> entries;
    private final Collection<Walk> vigils;
    private final Separation separation;
    private final SplittableRandom random;
    private final int meanLength;

    RandomWalks(
            Genome genome, Pace pace, Access access, Separation separation, int meanLength, SplittableRandom random) {
        this.genome = genome;
        this.pace = pace;
        this.separation = separation;
        this.meanLength = meanLength;
        this.random = random;
        entries = IntStream.range(0, genome.size())
                .mapToObj(access::to)
                .filter(walks -> !walks.isEmpty())
                .toList();
        vigils = findVigils();
    }

    List<Stimulus> next() {
        List<Walk> walks = Lot.pick(random, entries);
        Walk walk = walks.get(random.nextBoolean() ? 0 : random.nextInt(walks.size()));
        int began = walk.length();
        Mood mood = Lot.pick(random, MOODS);
        for (int left = 1 + random.nextInt(2 * meanLength); left > 0; left--) {
            walk = walk.then(step(walk, mood));
        }
        if (walk.length() - began <= 3 && random.nextInt(3) == 0) {
            List<Stimulus> cycle = walk.since(began);
            for (int left = random.nextInt(REPEATS / 2); left >= 0; left--) {
                walk = walk.then(cycle);
            }
        }
        return identified(walk);
    }

    private Stimulus step(Walk walk, Mood mood) {
        if (walk.untilTimeout() <= pace.horizon() && random.nextInt(5) == 0) {
            return pace.awaitTimeout(walk);
        }
        long delay = switch (mood) {
            case HURRIED -> pace.offset(walk);
            case EXTREME -> random.nextBoolean() ? pace.offset(walk) : pace.lingering(walk);
            case ANY -> pace.any(walk, random);
        };
        State state = walk.state();
        int input = random.nextInt(genome.inputs());
        // Half of the steps follow an edge, or a system with many inputs would seldom be seen to move.
        for (int tries = random.nextBoolean() ? genome.inputs() : 0;
                tries > 0 && state.moveOn(input, state.now() + delay).ignores();
                tries--) {
            input = random.nextInt(genome.inputs());
        }
        return Stimulus.input(delay, input);
    }

    /** In each location: a long silence, and each input many times over, both quickly and as slowly as an edge allows. */
    List<Supplier<List<List<Stimulus>>>> endurance() {
        List<Supplier<List<List<Stimulus>>>> tests = new ArrayList<>();
        for (List<Walk> walks : entries) {
            Walk walk = walks.get(0);
            tests.add(() ->
                    List.of(walk.then(pace.awaitOutputs(Pace.LONG_SILENCE)).test()));
            IntStream.range(0, genome.inputs()).forEach(input -> {
                tests.add(() -> hammering(walk, input));
                tests.add(() -> keepingAlive(walk, input));
            });
        }
        vigils.forEach(walk -> tests.add(() -> List.of(identified(eachInputAfter(walk)))));
        return tests;
    }

    /** Where waiting is costly: in each location, each input at once, in a row, and after the horizon. */
    List<Supplier<List<List<Stimulus>>>> briefEndurance(long horizon) {
        List<Supplier<List<List<Stimulus>>>> tests = new ArrayList<>();
        for (List<Walk> walks : entries) {
            Walk walk = walks.get(0);
            IntStream.range(0, genome.inputs()).forEach(input -> {
                tests.add(() -> hammering(walk, input));
                tests.add(() -> atOnce(walk, input));
                if (walk.untilTimeout() > horizon) {
                    tests.add(() -> List.of(identified(walk.then(new Stimulus(horizon, 1, input)))));
                }
            });
        }
        return tests;
    }

    /** How long the shortest vigil lasts, if the hypothesis has a place where outputs never stop. */
    Optional<Long> busyHorizon() {
        return vigils.stream()
                .map(Walk::lastDuration)
                .filter(ticks -> ticks < pace.horizon())
                .min(Comparator.naturalOrder());
    }

    /** One very long silence for each cycle of timeouts. */
    private Collection<Walk> findVigils() {
        Map<Integer, Walk> byCycle = new LinkedHashMap<>();
        for (List<Walk> walks : entries) {
            Walk walk = walks.get(0).then(pace.awaitOutputs(genome.size()));
            int lowest = walk.location();
            for (int i = 0; i < genome.size() && walk.untilTimeout() != State.NEVER; i++) {
                walk = walk.then(pace.awaitOutputs(1));
                lowest = Math.min(lowest, walk.location());
            }
            if (walk.untilTimeout() <= pace.horizon()) {
                byCycle.computeIfAbsent(
                        lowest, key -> walks.get(0).then(pace.awaitOutputs(Math.max(VIGIL, pace.longSilence()))));
            }
        }
        return byCycle.values();
    }

    private Walk eachInputAfter(Walk start) {
        Walk walk = start;
        List<Integer> inputs = IntStream.range(0, genome.inputs())
                .boxed()
                .sorted(Comparator.comparing(input ->
                        start.state().moveOn(input, start.state().now()).target() != Move.STAY))
                .toList();
        for (int input : inputs) {
            walk = walk.then(Stimulus.input(pace.offset(walk), input));
        }
        return walk;
    }

    private List<List<Stimulus>> hammering(Walk start, int input) {
        Walk walk = start;
        for (int left = start.length() == 0 ? MANY_REPEATS : REPEATS; left > 0; left--) {
            walk = walk.then(Stimulus.input(walk.length() < REPEATS ? pace.offset(walk) : 0, input));
        }
        return List.of(identified(walk));
    }

    /** A loop that restarts a short timer hides a longer one, such as a session's age behind its idle time. */
    private List<List<Stimulus>> keepingAlive(Walk start, int input) {
        Walk walk = start;
        for (int left = KEEP_ALIVES; left > 0; left--) {
            State state = walk.state();
            OptionalLong delay = LongStream.concat(
                            pace.boundaries(walk).map(it -> it - 1), LongStream.of(pace.latest(walk)))
                    .filter(it -> it < pace.horizon() && restartsInPlace(state.moveOn(input, state.now() + it)))
                    .max();
            if (delay.isEmpty()) {
                break;
            }
            walk = walk.then(
                    Stimulus.input(delay.getAsLong() - Math.min(pace.offset(walk), delay.getAsLong() / 2), input));
        }
        return walk.length() == start.length() ? List.of() : List.of(identified(walk));
    }

    private static boolean restartsInPlace(Move move) {
        return move.target() == Move.STAY && move.resets() != 0;
    }

    private List<List<Stimulus>> atOnce(Walk start, int input) {
        Walk walk = start.then(Stimulus.input(0, input));
        return separation.identify(
                walk,
                IntStream.range(0, genome.size())
                        .mapToObj(location -> walk.elsewhere(new Move(Burst.EMPTY, 0, location)))
                        .toList());
    }

    private List<Stimulus> identified(Walk walk) {
        Walk rival = walk.elsewhere(new Move(Burst.EMPTY, 0, random.nextInt(genome.size())));
        return separation.identify(walk, List.of(rival)).get(0);
    }
}
