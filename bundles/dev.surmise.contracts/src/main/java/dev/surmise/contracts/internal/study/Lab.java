package dev.surmise.contracts.internal.study;

import dev.surmise.contracts.internal.exploring.Repertoire;
import dev.surmise.contracts.internal.exploring.Runner;
import dev.surmise.contracts.internal.exploring.Walker;
import dev.surmise.testgen.internal.child.Workshop;
import dev.surmise.testgen.internal.model.TestCase;
import java.util.List;
import java.util.SplittableRandom;

/**
 * What all studies of one class work with.
 *
 * @param archive the tests with which the search has covered the class, as far as they are trusted
 */
public record Lab(
        Workshop workshop,
        Repertoire repertoire,
        Walker walker,
        Runner runner,
        List<TestCase> archive,
        SplittableRandom random) {
    boolean isStopping() {
        return workshop.isStopping();
    }
}
