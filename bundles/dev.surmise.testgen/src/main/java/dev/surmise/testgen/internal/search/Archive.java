package dev.surmise.testgen.internal.search;

import dev.surmise.testgen.internal.coverage.Goal;
import dev.surmise.testgen.internal.coverage.Goals;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.runtime.Probes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The best test for each goal, and the parents of the next. As in DynaMOSA (Panichella, Kifetew and Tonella, TSE 2018),
 * each uncovered goal is an objective only once a test has reached the decision that controls it, and the tests nearest
 * to any objective are preferred to all others.
 *
 * <p>In place of the lower fronts it keeps, as fuzzers do, a test for each magnitude of a branch's hit count. Those are
 * the stepping stones into a parser's or a collection's deeper states, where no distance leads.
 */
final class Archive {
    private static final int MAGNITUDES = 8;
    private static final int AFFORDABLE = 5;
    private static final int TIES = 4;
    private static final int TOURNAMENT = 5;
    private static final double TO_OBJECTIVES = 0.45;

    private final Goals goals;
    private final boolean[] counted;
    private final int branches;
    private final Random random;
    private final @Nullable Individual[] covering;
    private final @Nullable Objective[] objectiveOf;
    private final @Nullable Stone[] stoneOf;
    private final List<Objective> objectives = new ArrayList<>();
    private final List<Stone> stones = new ArrayList<>();
    private int coveredBranches;

    /** A test to vary, and its distance from the goal that it was chosen for. */
    record Parent(Individual individual, double distance) {}

    /** What a test has done for the archive. */
    enum Gain {
        NONE,
        /** It has taken the place of a worse one. */
        BETTER,
        NEW
    }

    private static final class Objective {
        private final List<Individual> nearest = new ArrayList<>();
        private final int cost;
        private double distance = Probes.FAR;
        private long tries;

        Objective(int cost) {
            this.cost = cost;
        }
    }

    private static final class Stone {
        private Individual holder;
        private long visits;

        Stone(Individual holder) {
            this.holder = holder;
        }
    }

    /** Only the goals that count get a test of their own. */
    Archive(Goals goals, Predicate<Goal> counts, Random random) {
        this.goals = goals;
        this.random = random;
        counted = new boolean[goals.size()];
        for (int goal = 0; goal < counted.length; goal++) {
            counted[goal] = counts.test(goals.get(goal));
        }
        branches = (int) IntStream.range(0, counted.length)
                .filter(goal -> counted[goal] && goals.get(goal).kind() == Goal.Kind.BRANCH)
                .count();
        covering = new Individual[goals.size()];
        objectiveOf = new Objective[goals.size()];
        stoneOf = new Stone[goals.size() * MAGNITUDES];
    }

    /** Takes in the test that {@link Probes} has just seen. */
    Gain offer(Individual individual) {
        boolean better = false;
        boolean novel = false;
        for (int i = 0; i < Probes.touched(); i++) {
            int goal = Probes.touched(i);
            Individual old = covering[goal];
            if (Probes.distance(goal) > 0) {
                if (old == null) {
                    approach(goal, individual);
                }
                continue;
            }
            Goal.Kind kind = goals.get(goal).kind();
            if (old == null || individual.isBetterThan(old)) {
                covering[goal] = individual;
                better |= counted[goal];
            }
            if (old == null) {
                novel = true;
                coveredBranches += counted[goal] && kind == Goal.Kind.BRANCH ? 1 : 0;
                objectives.remove(objectiveOf[goal]);
            }
            if (kind == Goal.Kind.BRANCH || kind == Goal.Kind.METHOD) {
                step(goal, individual);
            }
        }
        return novel ? Gain.NEW : better ? Gain.BETTER : Gain.NONE;
    }

    private void approach(int goal, Individual individual) {
        Objective objective = objectiveOf[goal];
        if (objective == null) {
            objective = new Objective(goals.get(goal).kind() == Goal.Kind.BRANCH ? 1 : 4);
            objectiveOf[goal] = objective;
            objectives.add(objective);
        }
        double distance = Probes.distance(goal);
        if (distance < objective.distance) {
            objective.tries =
                    distance < objective.distance / 2 || distance >= 1 ? objective.tries * 3 / 4 : objective.tries;
            objective.distance = distance;
            objective.nearest.clear();
        } else if (distance > objective.distance) {
            return;
        }
        // Ties drift, since a plateau is common; the first place goes to the smallest.
        if (objective.nearest.size() < TIES) {
            objective.nearest.add(individual);
        } else if (individual.isBetterThan(objective.nearest.get(0))) {
            objective.nearest.set(0, individual);
        } else if (random.nextInt(32) == 0) {
            int place = 1 + random.nextInt(TIES - 1);
            if (individual.size() <= objective.nearest.get(0).size() * (1 + place) + 20) {
                objective.nearest.set(place, individual);
            }
        }
    }

    private void step(int goal, Individual individual) {
        int hits = Probes.hits(goal);
        int magnitude = hits < 4
                ? Math.max(0, hits - 1)
                : Math.min(MAGNITUDES - 1, Integer.SIZE - Integer.numberOfLeadingZeros(hits));
        Stone stone = stoneOf[goal * MAGNITUDES + magnitude];
        if (stone == null) {
            stone = new Stone(individual);
            stoneOf[goal * MAGNITUDES + magnitude] = stone;
            stones.add(stone);
        } else if (individual.isBetterThan(stone.holder)) {
            stone.holder = individual;
        }
        // High counts are costly and seldom needed, so they age faster.
        stone.visits += 1L << magnitude;
    }

    /** Prefers the objectives that have been tried least, and the stones that few tests meet. */
    Optional<Parent> select() {
        if (!objectives.isEmpty() && random.nextDouble() < TO_OBJECTIVES) {
            Objective objective = least(objectives, it -> it.tries);
            Individual near = objective.nearest.get(random.nextInt(objective.nearest.size()));
            objective.tries += objective.cost * near.cost();
            return affordable(new Parent(near, objective.distance));
        } else if (stones.isEmpty()) {
            return Optional.empty();
        }
        Stone stone = least(stones, it -> it.visits);
        stone.visits += TOURNAMENT * stone.holder.cost();
        return affordable(new Parent(stone.holder, 0));
    }

    /** A very slow test gets fewer turns, so that it does not take the others' time. */
    private Optional<Parent> affordable(Parent parent) {
        return random.nextDouble() * parent.individual().cost() < AFFORDABLE ? Optional.of(parent) : select();
    }

    private <T> T least(List<T> candidates, ToLongFunction<T> measure) {
        T least = candidates.get(random.nextInt(candidates.size()));
        for (int rivals = random.nextInt(2 * TOURNAMENT); rivals > 0; rivals--) {
            T rival = candidates.get(random.nextInt(candidates.size()));
            least = measure.applyAsLong(rival) < measure.applyAsLong(least) ? rival : least;
        }
        return least;
    }

    List<TestCase> tests() {
        return IntStream.range(0, covering.length)
                .filter(goal -> counted[goal])
                .mapToObj(goal -> covering[goal])
                .filter(Objects::nonNull)
                .distinct()
                .map(Individual::test)
                .toList();
    }

    int coveredBranches() {
        return coveredBranches;
    }

    int branches() {
        return branches;
    }
}
