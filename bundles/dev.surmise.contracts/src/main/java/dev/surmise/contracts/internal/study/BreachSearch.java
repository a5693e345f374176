package dev.surmise.contracts.internal.study;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.exploring.Observation;
import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.contracts.internal.exploring.Runner;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.writing.Minimizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Searches a method that is not trusted for the shortest calls that leave a valid object invalid. */
public final class BreachSearch {
    private static final int ENOUGH_FOUND = 12;
    private static final int TRIES_TO_MINIMISE = 600;

    private final Lab lab;
    private final Predicate<Call> isInvalid;

    /** The test ends with the call that has left the object so. */
    public record Found(Routine routine, TestCase test, Call object) {}

    public BreachSearch(Lab lab, Predicate<Call> isInvalid) {
        this.lab = lab;
        this.isInvalid = isInvalid;
    }

    public Optional<Found> search(Operation method, long work) {
        Routine routine = lab.repertoire().routine(method);
        List<Found> found = new ArrayList<>();
        long end = lab.runner().work() + work;
        for (int tests = 0;
                tests < work / 50 && lab.runner().work() < end && found.size() < ENOUGH_FOUND && !lab.isStopping();
                tests++) {
            TestCase test = lab.walker().towards(method);
            int[] first = {-1};
            lab.runner()
                    .look(
                            test,
                            step -> first[0] < 0
                                    && routine.isCalledBy(test.steps().get(step)),
                            seen -> first[0] = isInvalid.test(seen.call()) ? seen.step() : -1);
            if (first[0] >= 0) {
                prove(routine, lab.runner().withoutFailures(test.first(first[0] + 1)))
                        .map(it -> Minimizer.minimize(
                                it.test(), smaller -> prove(routine, smaller).isPresent(), TRIES_TO_MINIMISE))
                        .flatMap(smallest -> prove(routine, smallest))
                        .ifPresent(found::add);
            }
        }
        return found.stream()
                .min(Comparator.comparingInt((Found it) -> it.test().length())
                        .thenComparingInt(it -> it.test().size()));
    }

    /** The object has to be valid until the last call, or another would be to blame. */
    private Optional<Found> prove(Routine routine, TestCase test) {
        if (test.length() < 2
                || !routine.isCalledBy(test.last())
                || !(test.last().parts().get(0) instanceof Value.Result)) {
            return Optional.empty();
        }
        List<Observation> invalid = new ArrayList<>();
        Runner.Ending ending = lab.runner().look(test, step -> step >= test.length() - 2, seen -> {
            if (isInvalid.test(seen.call())) {
                invalid.add(seen);
            }
        });
        return invalid.stream()
                .findFirst()
                .filter(it -> it.step() == test.length() - 1 && ending.threw().isEmpty())
                .map(it -> new Found(routine, test, it.call()));
    }
}
