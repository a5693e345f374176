package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.coverage.Goals;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.model.TestCase;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Picks the tests that are needed for all that an archive reaches, and minimises each for what only it does. */
final class Selection {
    private static final int TRIES = 3000;

    /** For all minimising, in steps of the code under test, so that the result does not depend on the machine. */
    private static final long WORK = 150_000_000;

    private final Goals goals;
    private final Deadline deadline;
    private final int[] holders;

    /** @param fillsCache whether it reaches a goal that is only open to the first test that comes by */
    private record Candidate(TestCase test, BitSet merits, String outcome, boolean fillsCache) {}

    Selection(Goals goals, Deadline deadline) {
        this.goals = goals;
        this.deadline = deadline;
        holders = new int[Merits.count(goals)];
    }

    /**
     * The tests that remain, for a loader in which nothing has run yet.
     *
     * @param tests flat ones, the best first
     */
    List<TestCase> select(List<TestCase> tests) {
        List<Candidate> needed = new ArrayList<>();
        for (Candidate candidate : candidates(tests)) {
            if (candidate.fillsCache() || candidate.merits().stream().anyMatch(merit -> holders[merit] == 0)) {
                needed.add(candidate);
                hold(candidate.merits(), 1);
            }
        }
        Collections.reverse(needed);
        needed.removeIf(this::releases);
        List<TestCase> kept = new ArrayList<>();
        for (Candidate candidate : needed) {
            if (!releases(candidate)) {
                kept.add(candidate.fillsCache() ? candidate.test() : minimize(candidate, WORK / needed.size()));
            }
        }
        Collections.reverse(kept);
        return kept;
    }

    private List<Candidate> candidates(List<TestCase> tests) {
        List<Candidate> steady = new ArrayList<>();
        List<BitSet> onlyAtFirst = new ArrayList<>();
        BitSet reachedAgain = new BitSet();
        for (TestCase test : tests) {
            if (deadline.isPast(0.8) && !steady.isEmpty()) {
                break;
            }
            Run cold = new Run(goals, test, Run.COLD_STEPS);
            Run warm = cold.isBroken() ? cold : new Run(goals, test, 2 * Executor.STEPS);
            if (!warm.isBroken() && cold.outcome().equals(warm.outcome()) && isSteady(test, warm)) {
                steady.add(new Candidate(test, Merits.of(test, warm, goals), warm.outcome(), false));
                onlyAtFirst.add(cold.reached());
                reachedAgain.or(warm.reached());
            }
        }
        List<Candidate> candidates = new ArrayList<>();
        for (int i = 0; i < steady.size(); i++) {
            Candidate it = steady.get(i);
            BitSet own = onlyAtFirst.get(i);
            own.andNot(reachedAgain);
            reachedAgain.or(own);
            candidates.add(new Candidate(it.test(), it.merits(), it.outcome(), !own.isEmpty()));
        }
        return candidates;
    }

    /** A first sifting, early enough for other tests to take over the goals of one that fails it. */
    private boolean isSteady(TestCase test, Run run) {
        Run other = Surroundings.ABROAD.within(() -> new Run(goals, test, Run.COLD_STEPS));
        return other.outcome().equals(run.outcome())
                && (!run.isByChance() || other.reached().equals(run.reached()));
    }

    /** Lets go of a test if others do all that it does. */
    private boolean releases(Candidate candidate) {
        boolean spare = !candidate.fillsCache() && candidate.merits().stream().allMatch(merit -> holders[merit] > 1);
        if (spare) {
            hold(candidate.merits(), -1);
        }
        return spare;
    }

    private TestCase minimize(Candidate candidate, long allowedWork) {
        int[] own =
                candidate.merits().stream().filter(merit -> holders[merit] == 1).toArray();
        BitSet[] merits = {candidate.merits()};
        long[] left = {allowedWork};
        Predicate<TestCase> keeps = test -> {
            if (left[0] < 0
                    || deadline.isPast(0.5)
                    || !test.last().operation().equals(candidate.test().last().operation())) {
                return false;
            }
            Run run = new Run(goals, test, 2 * Executor.STEPS);
            left[0] -= run.work();
            BitSet found = Merits.of(test, run, goals);
            boolean kept = run.outcome().equals(candidate.outcome())
                    && IntStream.of(own).allMatch(found::get)
                    && isSteady(test, run);
            merits[0] = kept ? found : merits[0];
            return kept;
        };
        TestCase smallest = Minimizer.minimize(candidate.test(), keeps, TRIES);
        left[0] = allowedWork;
        TestCase varied = Variety.of(smallest, keeps);
        hold(candidate.merits(), -1);
        hold(merits[0], 1);
        return varied;
    }

    private void hold(BitSet merits, int change) {
        merits.stream().forEach(merit -> holders[merit] += change);
    }
}
