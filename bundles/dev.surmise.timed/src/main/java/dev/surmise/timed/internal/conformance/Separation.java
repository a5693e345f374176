package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.observation.Stimulus;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;

/** Finds steps after which two states show different outputs. It asks only hypotheses, so it costs no test. */
final class Separation {
    private static final int MOST_PAIRS = 300;
    private static final int MOST_TESTS = 4;

    private final Pace pace;
    private final Map<Genome, int[]> live = new HashMap<>();

    private record Pair(Walk walk, Walk rival) {}

    private record Regions(long own, long rival, int laterClocks) {}

    Separation(Pace pace) {
        this.pace = pace;
    }

    /**
     * Tests that go on from a walk, and together tell it from each rival that can be told from it. One test rules out as
     * many as it can, and ends by waiting for outputs, which costs no input.
     */
    List<List<Stimulus>> identify(Walk walk, List<Walk> rivals) {
        List<List<Stimulus>> tests = new ArrayList<>();
        List<Walk> left = new ArrayList<>(rivals);
        left.removeIf(rival -> !rival.showedTheSameAs(walk) || isSame(new Pair(walk, rival)));
        do {
            List<Stimulus> suffix = new ArrayList<>();
            List<Stimulus> ending = List.of(pace.awaitOutputs(2));
            for (Walk rival : List.copyOf(left)) {
                Optional<Pair> open = untold(walk, rival, suffix);
                if (open.isPresent()
                        && untold(open.get().walk(), open.get().rival(), ending).isPresent()) {
                    Optional<List<Stimulus>> more =
                            between(open.get().walk(), open.get().rival());
                    if (more.isEmpty() && suffix.isEmpty()) {
                        left.remove(rival);
                    }
                    more.ifPresent(suffix::addAll);
                }
            }
            int length = suffix.size();
            if (length > 1
                    && suffix.get(length - 1).hasInput()
                    && suffix.get(length - 1).input() == suffix.get(length - 2).input()) {
                // Counting down tells a count from the lower ones. One more step tells it from a higher one.
                suffix.add(suffix.get(length - 1));
            }
            suffix.addAll(ending);
            left.removeIf(rival -> untold(walk, rival, suffix).isEmpty());
            tests.add(walk.then(suffix).test());
        } while (!left.isEmpty() && tests.size() < MOST_TESTS);
        return tests;
    }

    /** Where both are after the steps, if these did not tell them apart. */
    private static Optional<Pair> untold(Walk walk, Walk rival, List<Stimulus> steps) {
        Pair pair = new Pair(walk, rival);
        for (Stimulus step : steps) {
            pair = new Pair(pair.walk().then(step), pair.rival().then(step));
            if (!pair.walk().showedTheSameAs(pair.rival())) {
                return Optional.empty();
            }
        }
        return Optional.of(pair);
    }

    /** The fewest steps that tell two states apart, if a bounded search finds any. */
    Optional<List<Stimulus>> between(Walk walk, Walk rival) {
        Queue<Pair> open = new ArrayDeque<>(List.of(new Pair(walk, rival)));
        Set<Regions> seen = new HashSet<>();
        while (!open.isEmpty() && seen.size() < MOST_PAIRS) {
            Pair pair = open.remove();
            if (isSame(pair) || !seen.add(regions(pair))) {
                continue;
            }
            for (Stimulus step : steps(pair)) {
                Pair next = new Pair(pair.walk().then(step), pair.rival().then(step));
                if (!next.walk().showedTheSameAs(next.rival())) {
                    return Optional.of(next.walk().since(walk.length()));
                }
                open.add(next);
            }
        }
        return Optional.empty();
    }

    private List<Stimulus> steps(Pair pair) {
        List<Stimulus> steps = new ArrayList<>();
        State own = pair.walk().state();
        State other = pair.rival().state();
        if (own.due() != State.NEVER || other.due() != State.NEVER) {
            steps.add(pace.awaitOutputs(1));
        }
        Stream.of(pair.walk(), pair.rival())
                .filter(walk -> walk.state().isSilentNext())
                .map(pace::awaitTimeout)
                .forEach(steps::add);
        if (own.here().timeoutCount() > 1 || other.here().timeoutCount() > 1) {
            steps.add(pace.awaitOutputs(pace.longSilence()));
        }
        for (long delay : pace.samples(pair.walk(), pair.rival())) {
            for (int input = 0; input < own.here().inputs(); input++) {
                if (!own.moveOn(input, own.now() + delay).ignores()
                        || !other.moveOn(input, other.now() + delay).ignores()) {
                    steps.add(Stimulus.input(delay, input));
                }
            }
        }
        return steps;
    }

    private boolean isSame(Pair pair) {
        State own = pair.walk().state();
        State other = pair.rival().state();
        return own.location() == other.location()
                && own.genome().equals(other.genome())
                && pair.walk().isWhere(pair.rival(), live.computeIfAbsent(own.genome(), Genome::liveClocks));
    }

    private Regions regions(Pair pair) {
        State own = pair.walk().state();
        State other = pair.rival().state();
        int later = 0;
        for (int clock = 0;
                clock < Math.min(own.genome().clocks(), other.genome().clocks());
                clock++) {
            later = 3 * later + Long.signum(own.value(clock) - other.value(clock));
        }
        return new Regions(pace.region(own, liveClocks(own)), pace.region(other, liveClocks(other)), later);
    }

    private int liveClocks(State state) {
        return live.computeIfAbsent(state.genome(), Genome::liveClocks)[state.location()];
    }
}
