package dev.surmise.core.evolution;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The fittest distinct individuals so far, best first. Children compete with their parents, so the best is never lost.
 */
public final class Population<T> {
    private final int capacity;
    private final ToDoubleFunction<T> cost;
    private List<T> members = List.of();

    /** Makes a child. Several threads call it at once. */
    @FunctionalInterface
    public interface Breeder<T> {
        T breed(SplittableRandom random);
    }

    /** Individuals that are equal count once, and a lower cost is fitter. */
    public Population(int capacity, ToDoubleFunction<T> cost) {
        this.capacity = capacity;
        this.cost = cost;
    }

    public List<T> members() {
        return members;
    }

    public T best() {
        return members.get(0);
    }

    /** The fitter of two random members. */
    public T select(SplittableRandom random) {
        return members.get(Math.min(random.nextInt(members.size()), random.nextInt(members.size())));
    }

    /** Newcomers win ties, which lets the search drift along a plateau. */
    public void admit(List<T> newcomers) {
        members = Stream.concat(newcomers.stream(), members.stream())
                .distinct()
                .sorted(Comparator.comparingDouble(cost))
                .limit(capacity)
                .toList();
    }

    /** Scores all members again, after what they are measured on has changed. */
    public void rescore(UnaryOperator<T> scoring) {
        List<T> scored = members.stream().map(scoring).toList();
        members = List.of();
        admit(scored);
    }

    /** Runs one generation. */
    public void advance(int children, Breeder<T> breeder, SplittableRandom random, ForkJoinPool threads) {
        admit(SeededTasks.map(Collections.nCopies(children, breeder), Breeder::breed, random, threads));
    }
}
