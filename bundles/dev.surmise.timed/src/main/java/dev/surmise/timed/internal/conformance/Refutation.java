package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.Location;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.observation.FailedTest;
import dev.surmise.timed.internal.observation.Shortening;
import dev.surmise.timed.internal.observation.Stimulus;
import dev.surmise.timed.internal.observation.Tester;
import dev.surmise.timed.learning.Tuning;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Tries to refute a hypothesis, with the tests that are likeliest to do so first. */
public final class Refutation {
    private static final int WALKS_PER_RULE = 8;
    private static final int FEWEST_WALKS = 200;

    private final Tester tester;
    private final Grid grid;
    private final Tuning tuning;
    private final SplittableRandom random;
    private final long salt;

    public Refutation(Tester tester, Grid grid, Tuning tuning, SplittableRandom random) {
        this.tester = tester;
        this.grid = grid;
        this.tuning = tuning;
        this.random = random;
        salt = random.nextLong();
    }

    /**
     * A run of the system that the hypothesis fails, or empty if it passes all tests.
     *
     * @param rivals other hypotheses that explain all that is known
     */
    public Optional<Trace> of(Genome hypothesis, List<Genome> rivals) throws FailedTest {
        Pace pace = new Pace(hypothesis, grid, tester.horizon(), salt);
        Separation separation = new Separation(pace);
        Access access = new Access(hypothesis, pace);
        State state = new State(hypothesis);
        Map<Coverage.Goal, Double> order = new LinkedHashMap<>();
        new Coverage(hypothesis, pace, access, separation, new Evidence(hypothesis, tester.observations()))
                .goals()
                .forEach(goal -> order.put(goal, goal.evidence() + random.nextDouble() / 2));
        Optional<Trace> failed = firstFailed(
                state,
                rivals.stream()
                        .flatMap(rival -> disagreement(hypothesis, rival, pace, separation).stream())
                        .iterator());
        for (Coverage.Goal goal : order.keySet().stream()
                .sorted(Comparator.comparingDouble(order::get))
                .toList()) {
            if (failed.isPresent()) {
                return failed;
            }
            failed = firstFailed(state, goal.tests().get().iterator());
        }
        if (failed.isPresent()) {
            return failed;
        }
        RandomWalks walks = new RandomWalks(hypothesis, pace, access, separation, tuning.walkLength(), random);
        int rules = hypothesis.size() * hypothesis.inputs();
        int bounds =
                hypothesis.locations().stream().mapToInt(Location::boundCount).sum();
        int count =
                Math.max(FEWEST_WALKS, WALKS_PER_RULE * (rules + hypothesis.edges() + bounds * hypothesis.clocks()));
        failed =
                firstFailed(state, Stream.generate(walks::next).limit(count / 4).iterator());
        failed = failed.isPresent()
                ? failed
                : firstFailed(state, walks.endurance().iterator());
        failed = failed.isPresent()
                ? failed
                : firstFailed(
                        state,
                        Stream.generate(walks::next).limit(count - count / 4).iterator());
        return failed.isPresent() ? Optional.of(shortened(state, failed.get())) : failed;
    }

    private static Optional<List<Stimulus>> disagreement(
            Genome hypothesis, Genome rival, Pace pace, Separation separation) {
        return separation
                .between(Walk.start(hypothesis), Walk.start(rival))
                .map(steps -> Stream.concat(steps.stream(), Stream.of(pace.awaitOutputs(2)))
                        .toList());
    }

    private Optional<Trace> firstFailed(State hypothesis, Iterator<List<Stimulus>> tests) throws FailedTest {
        while (tests.hasNext()) {
            Trace trace = tester.ask(tests.next());
            if (!hypothesis.passes(trace)) {
                return Optional.of(trace);
            }
        }
        return Optional.empty();
    }

    /** The trials are observations too: they show the search which inputs matter. */
    private Trace shortened(State hypothesis, Trace counterexample) throws FailedTest {
        UnaryOperator<Trace> cut = trace -> trace.through(hypothesis.explain(trace));
        return tester.ask(Shortening.dropSteps(
                Stimulus.repeating(cut.apply(counterexample)),
                test -> Optional.of(tester.ask(test))
                        .filter(trace -> !hypothesis.passes(trace))
                        .map(cut)
                        .map(Stimulus::repeating)));
    }
}
