package dev.surmise.testgen.internal.search;

import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.runtime.Comparisons;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A test that has run, and what the search has learned of it. */
final class Individual {
    /** Breeding and running any test takes about as long as so many steps. */
    private static final int STEPS_PER_COST = 300;

    private final TestCase test;
    private final boolean threw;
    private final BitSet objects;
    private final int size;
    private final long cost;
    private @Nullable List<Comparisons.Comparison> comparisons;

    /** The objects are the steps whose results are worth calling methods on. */
    Individual(TestCase test, boolean threw, BitSet objects, long steps) {
        cost = 1 + steps / STEPS_PER_COST;
        this.test = test;
        this.threw = threw;
        this.objects = objects;
        size = test.size();
    }

    TestCase test() {
        return test;
    }

    boolean threw() {
        return threw;
    }

    boolean isObject(int step) {
        return objects.get(step);
    }

    int size() {
        return size;
    }

    /** About how many quick tests could run in its time. */
    long cost() {
        return cost;
    }

    /** One that does not throw is better, since it can go on, and its results can be checked. */
    boolean isBetterThan(Individual other) {
        return threw == other.threw ? size < other.size : other.threw;
    }

    List<Comparisons.Comparison> comparisons(Consumer<TestCase> runner) {
        if (comparisons == null) {
            comparisons = Comparisons.during(() -> runner.accept(test));
        }
        return comparisons;
    }
}
