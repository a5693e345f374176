package dev.surmise.regex.internal.search;

import dev.surmise.core.evolution.Population;
import dev.surmise.regex.internal.probing.Answers;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;

/** One run of evolution on a fixed training set. Each generation tries every neighbour of its fittest untried member. */
final class Descent {
    private static final int POPULATION = 8;
    private static final int MOST_GENERATIONS = 40;
    private static final int MOST_TARGETS = 25;

    /** What a misjudged string costs at first, in inserted characters. It rises when no edit pays. */
    private static final double ERROR = 5;

    private final Fitness fitness;
    private final List<Integer> counts;
    private final Answers answers;
    private final ForkJoinPool threads;
    private final Consumer<Member> fitting;
    private double perError = ERROR;

    /** Each pattern seen that fits the training set is passed on. */
    Descent(Fitness fitness, List<Integer> counts, Answers answers, ForkJoinPool threads, Consumer<Member> fitting) {
        this.fitting = fitting;
        this.fitness = fitness;
        this.counts = counts;
        this.answers = answers;
        this.threads = threads;
    }

    /** The last population, with the fewest errors first. */
    List<Member> from(List<Member> seeds) {
        Population<Member> population = new Population<>(POPULATION, member -> member.cost(perError));
        population.admit(
                seeds.stream().map(seed -> fitness.score(seed.pattern())).toList());
        Set<Member> tried = new HashSet<>();
        for (int generation = 0; generation < MOST_GENERATIONS; generation++) {
            answers.check();
            Member best = population.best();
            if (best.errors() == 0 && (best.change() == 0 || tried.contains(best))) {
                break;
            }
            Optional<Member> next = population.members().stream()
                    .limit(POPULATION / 2)
                    .filter(it -> !tried.contains(it))
                    .findFirst();
            if (next.isPresent()) {
                tried.add(next.get());
                population.admit(children(next.get()));
            } else {
                perError *= 3;
                population.rescore(member -> member);
                tried.clear();
            }
        }
        return population.members().stream().sorted(Member.BEST_FIRST).toList();
    }

    private List<Member> children(Member parent) {
        List<String> misjudged =
                fitness.misjudged(parent.pattern(), fitness.training()).toList();
        List<String> patterns = Neighbours.of(fitness.tree(parent.pattern()), fitness, misjudged, counts);
        boolean unmet = parent.errors() > misjudged.size();
        double bound = parent.cost(perError) + (parent.errors() == 0 ? 0 : perError);
        List<String> targets = misjudged.stream()
                .sorted(Comparator.comparingInt(String::length))
                .limit(unmet ? 0 : MOST_TARGETS)
                .toList();
        List<Member> scored = threads.submit(() -> patterns.parallelStream()
                        .filter(pattern -> !answers.isOver())
                        .flatMap(pattern -> fitness.scoreWithin(pattern, targets, perError, bound).stream())
                        .toList())
                .join();
        scored.stream().filter(it -> it.errors() == 0).forEach(fitting);
        // The dear checks are made only on those that could survive.
        return scored.stream()
                .sorted(Comparator.comparingDouble(it -> it.cost(perError)))
                .filter(it -> !answers.isOver() && fitness.isAdmissible(it))
                .limit(POPULATION)
                .toList();
    }
}
