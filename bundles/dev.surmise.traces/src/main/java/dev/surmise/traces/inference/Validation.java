package dev.surmise.traces.inference;

import dev.surmise.traces.internal.folding.Hypothesis;
import dev.surmise.traces.internal.learning.Fold;
import dev.surmise.traces.internal.learning.Learner;
import dev.surmise.traces.internal.learning.Randomness;
import dev.surmise.traces.internal.search.ByLabels;
import dev.surmise.traces.internal.search.ByWalks;
import dev.surmise.traces.internal.search.Effort;
import dev.surmise.traces.internal.search.Found;
import dev.surmise.traces.internal.search.Watch;
import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.samples.Label;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Learns without some traces, and scores the result on those. That also picks the method.
 *
 * @param found what the last fold gave, as a start for learning from all traces
 */
record Validation(Found found, Accuracy accuracy) {
    private static final double EFFORT = 0.5;
    /** The share of that effort for a method that is only tried out. */
    private static final double TRIAL = 0.2;
    /** If walks predict held-out traces worse than this, labels get a try, and then the search goes on. */
    private static final double GOOD_ENOUGH = 0.9;

    private static final double TRUSTED = 0.95;
    /** Blue-Fringe tries every blue with every state at each step. */
    private static final int MOST_EVENTS_FOR_A_TRIAL = 100_000;

    private static final double CLEARLY_BETTER = 0.1;

    /** One fold, and how much may be spent on it. */
    private record Attempt(Learner learner, Fold fold, int symbols, Effort effort, Watch watch) {
        Attempt stubbornly() {
            return new Attempt(learner, fold, symbols, new Effort(effort.share(), true), watch);
        }

        Validation from(Found start, double shareOfEffort, double shareOfTime) {
            Found found = learner.learn(fold.training(), start, effort.times(shareOfEffort), watch.share(shareOfTime));
            return new Validation(
                    found,
                    found.machines().isEmpty() ? Accuracy.UNKNOWN : Accuracy.of(found.table(symbols), fold.heldOut()));
        }
    }

    static Validation of(
            List<Tally> traces, int symbols, Learner learner, SplittableRandom random, double effort, Watch watch) {
        ByWalks walks = new ByWalks(traces);
        List<Fold> folds = Fold.of(traces, walks.weighing().repeats(), random);
        boolean labelled = traces.stream().anyMatch(tally -> tally.trace().label() == Label.BAD);
        boolean uniform = labelled && Randomness.looksUniform(traces, symbols);
        Validation all = new Validation(Found.nothing(uniform ? ByLabels.METHOD : walks), Accuracy.UNKNOWN);
        for (int i = 0; i < folds.size() && !watch.isOver(); i++) {
            Attempt attempt = new Attempt(
                    learner,
                    folds.get(i),
                    symbols,
                    new Effort(effort * EFFORT / folds.size(), false),
                    watch.share(1.0 / (folds.size() - i)));
            Validation one = uniform
                    ? attempt.from(Found.nothing(ByLabels.METHOD), 1, 1)
                    : walksFirst(attempt, walks, labelled, folds.size() == 1);
            all = one.found.machines().isEmpty() ? all : new Validation(one.found, all.accuracy.plus(one.accuracy));
        }
        return all;
    }

    private static Validation walksFirst(Attempt attempt, ByWalks walks, boolean labelled, boolean large) {
        Validation byWalks = attempt.from(Found.nothing(walks), 1, 0.9);
        if (!labelled || byWalks.score() >= GOOD_ENOUGH) {
            return byWalks;
        }
        List<Hypothesis> seeds = new ArrayList<>(byWalks.found.machines());
        if (attempt.fold.training().stream()
                        .mapToLong(tally -> tally.trace().length())
                        .sum()
                <= MOST_EVENTS_FOR_A_TRIAL) {
            Validation byLabels = attempt.from(Found.nothing(ByLabels.METHOD), TRIAL, 0.2);
            if (byLabels.score() >= Math.max(byWalks.score() + CLEARLY_BETTER, TRUSTED)) {
                return byLabels;
            }
            byLabels.found.machines().stream()
                    .findFirst()
                    .ifPresent(machine -> seeds.add(Math.min(1, seeds.size()), machine));
        }
        return large ? attempt.stubbornly().from(new Found(byWalks.found.method(), seeds, false), 1, 1) : byWalks;
    }

    /** A search can rest for long on a machine that fits its traces only by chance, and then find the real one. */
    boolean isPoor() {
        return accuracy.isTelling() && score() < GOOD_ENOUGH && found.method() instanceof ByWalks;
    }

    private double score() {
        return found.machines().isEmpty() ? 0 : accuracy.balanced();
    }
}
