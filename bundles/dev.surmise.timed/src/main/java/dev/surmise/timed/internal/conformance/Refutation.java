package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.Location;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.observation.FailedTest;
import dev.surmise.timed.internal.observation.Stimulus;
import dev.surmise.timed.internal.observation.Tester;
import dev.surmise.timed.learning.Outcome;
import dev.surmise.timed.learning.Tuning;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries to refute a hypothesis, with the tests that are likeliest to do so first. */
public final class Refutation {
    private static final int WALKS_PER_RULE = 8;
    private static final int FEWEST_WALKS = 200;

    /** As odd as a constant with three digits. */
    private static final double ODD = 1.5;

    /** Inputs after one reset. On the real clock, timing errors add up, so nothing is chained. */
    private static final int MOST_CHAINED = 150;

    /** A counterexample with more inputs leaves the search too many edges to blame. */
    private static final int LONGEST_LESSON = 20;

    /** On the real clock, so many times fewer walks are taken. */
    private static final int THRIFT = 4;

    private final Tester tester;
    private final Grid grid;
    private final Tuning tuning;
    private final SplittableRandom random;
    private final long salt;
    private final Chains chains;
    private Outcome.@Nullable Confirmed confirmation;
    private int credit;
    private int walked;

    public Refutation(Tester tester, Grid grid, Tuning tuning, SplittableRandom random) {
        this.tester = tester;
        this.grid = grid;
        this.tuning = tuning;
        this.random = random;
        salt = random.nextLong();
        chains = new Chains(tester, grid.realClock() ? 0 : MOST_CHAINED);
    }

    /**
     * A run of the system that the hypothesis fails, or empty if it passes all tests.
     *
     * @param rivals other hypotheses that explain all that is known
     */
    public Optional<Trace> of(Genome hypothesis, List<Genome> rivals) throws FailedTest {
        Pace pace = paceFor(hypothesis);
        Separation separation = new Separation(pace);
        Access access = new Access(hypothesis, pace);
        tester.expect(new State(hypothesis)::passes);
        Optional<Trace> failed = againstRivals(hypothesis, rivals, pace, separation);
        if (failed.isPresent()) {
            return failed;
        }

        Coverage coverage =
                new Coverage(hypothesis, pace, access, separation, new Evidence(hypothesis, tester.observations()));
        chains.beginRound();
        failed = chains.firstFailed(hypothesis, pace, leastKnownFirst(coverage.goals(), hypothesis));
        if (failed.isPresent()) {
            return Optional.of(lesson(hypothesis, failed.get()));
        }
        int untested = coverage.untested() + chains.unfinished();

        RandomWalks walks = new RandomWalks(
                hypothesis,
                pace,
                access,
                separation,
                tuning.walkLength(),
                credit == 0 ? random : new SplittableRandom(random.nextLong() + credit));
        walked = 0;
        failed = chains.firstFailed(hypothesis, pace, walksAndEndurance(walks, walkCount(hypothesis), access));
        if (failed.isPresent()) {
            return Optional.of(shortened(hypothesis, failed.get(), pace));
        }
        confirmation = new Outcome.Confirmed(
                untested,
                walks.busyHorizon().filter(ticks -> !grid.realClock()).map(ticks -> grid.time(grid.roundBelow(ticks))));
        return Optional.empty();
    }

    /** Says how many random walks an earlier run has made, which the hypothesis passes. New walks differ from them. */
    public void credit(int walks) {
        credit = walks;
        walked = 0;
    }

    /** How many random walks the latest hypothesis has passed. */
    public int walksPassed() {
        return credit + Math.max(0, walked - chains.pending());
    }

    /** A counterexample to learn from: if it is long, without the steps and delays that it does not need. */
    public Trace lesson(Genome hypothesis, Trace counterexample) throws FailedTest {
        if (IntStream.range(0, new State(hypothesis).explain(counterexample))
                        .filter(counterexample::isInput)
                        .count()
                <= LONGEST_LESSON) {
            return counterexample;
        }

        return shortened(hypothesis, counterexample, new Pace(hypothesis, grid, tester.horizon(), salt));
    }

    /** What is known of the last hypothesis that passed all tests. */
    public Outcome.Confirmed confirmation() {
        return Objects.requireNonNull(confirmation);
    }

    /** A guard that counts from the wrong event has an odd constant, and only other offsets show that it is wrong. */
    private Pace paceFor(Genome hypothesis) {
        Set<Long> odd = LongStream.of(hypothesis.constants(grid))
                .filter(it -> grid.oddness(it) > ODD)
                .boxed()
                .collect(Collectors.toSet());
        return new Pace(hypothesis, grid, tester.horizon(), salt + 1000L * odd.hashCode());
    }

    private Optional<Trace> againstRivals(Genome hypothesis, List<Genome> rivals, Pace pace, Separation separation)
            throws FailedTest {
        for (Genome rival : rivals) {
            Optional<List<Stimulus>> steps = separation.between(Walk.start(hypothesis), Walk.start(rival));
            if (steps.isPresent()) {
                Trace trace = tester.ask(Stream.concat(steps.get().stream(), Stream.of(pace.awaitOutputs(2)))
                        .toList());
                if (!new State(hypothesis).passes(trace)) {
                    return Optional.of(trace);
                }
            }
        }
        return Optional.empty();
    }

    private List<Supplier<List<Chains.Part>>> leastKnownFirst(List<Coverage.Goal> goals, Genome hypothesis) {
        return goals.stream()
                .map(goal ->
                        new Coverage.Goal(goal.location(), goal.evidence() + random.nextDouble() / 2, goal.tests()))
                .sorted(Comparator.comparingDouble(Coverage.Goal::evidence))
                .map(goal -> chainable(goal.tests(), test -> stepsUntil(goal.location(), test, hypothesis)))
                .toList();
    }

    private static int stepsUntil(int location, List<Stimulus> test, Genome hypothesis) {
        Walk walk = Walk.start(hypothesis);
        while (walk.location() != location && walk.length() < test.size()) {
            walk = walk.then(test.get(walk.length()));
        }
        return walk.location() == location ? walk.length() : 0;
    }

    private int walkCount(Genome hypothesis) {
        int bounds =
                hypothesis.locations().stream().mapToInt(Location::boundCount).sum();
        int rules = hypothesis.size() * hypothesis.inputs() + hypothesis.edges() + bounds * hypothesis.clocks();
        return Math.max(FEWEST_WALKS, WALKS_PER_RULE * Math.min(hypothesis.clocks(), 2) * rules)
                / (grid.realClock() ? THRIFT : 1);
    }

    /** The tests of endurance come after a quarter of the walks, so an earlier run that made half has passed them. */
    private List<Supplier<List<Chains.Part>>> walksAndEndurance(RandomWalks walks, int count, Access access) {
        List<Supplier<List<List<Stimulus>>>> endurance = credit > count / 2
                ? List.of()
                : grid.realClock() ? walks.briefEndurance(tester.horizon()) : walks.endurance();
        Supplier<List<List<Stimulus>>> walk = () -> {
            walked++;
            return List.of(walks.next());
        };
        return Stream.of(
                        Collections.nCopies(Math.max(0, count / 4 - credit), walk),
                        endurance,
                        Collections.nCopies(Math.max(0, count - Math.max(credit, count / 4)), walk))
                .flatMap(List::stream)
                .map(tests -> chainable(tests, access::lead))
                .toList();
    }

    private static Supplier<List<Chains.Part>> chainable(
            Supplier<List<List<Stimulus>>> tests, ToIntFunction<List<Stimulus>> lead) {
        return () -> tests.get().stream()
                .map(test -> new Chains.Part(test, lead.applyAsInt(test)))
                .toList();
    }

    private Trace shortened(Genome hypothesis, Trace counterexample, Pace pace) throws FailedTest {
        return new Counterexamples(tester, new State(hypothesis), pace).shortened(counterexample);
    }
}
