package dev.surmise.testgen.internal.values;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Chooses among ways to make a value, by the coverage that each has earned and by how often it fails. */
public final class Weights<T> {
    private static final double LEAST_SUCCESS = 0.03;

    private final Map<T, Score> scores = new HashMap<>();
    private final ToDoubleFunction<T> prior;

    private static final class Score {
        private final double prior;
        private double uses = 1;
        private double failures;
        private double earned;

        Score(double prior) {
            this.prior = prior;
        }

        double weight() {
            return prior * Math.sqrt(1 + earned) * Math.max(LEAST_SUCCESS, 1 - failures / uses);
        }
    }

    Weights(ToDoubleFunction<T> prior) {
        this.prior = prior;
    }

    /** Empty if no option is allowed. */
    Optional<T> choose(List<T> options, Predicate<T> allowed, Random random) {
        T chosen = null;
        double sum = 0;
        for (T option : options) {
            if (allowed.test(option)) {
                double weight = score(option).weight();
                sum += weight;
                chosen = random.nextDouble() * sum <= weight ? option : chosen;
            }
        }
        if (chosen != null) {
            score(chosen).uses++;
        }
        return Optional.ofNullable(chosen);
    }

    public void reward(T option) {
        score(option).earned++;
    }

    public void blame(T option) {
        Score score = score(option);
        score.failures++;
    }

    private Score score(T option) {
        return scores.computeIfAbsent(option, it -> new Score(prior.applyAsDouble(it)));
    }
}
