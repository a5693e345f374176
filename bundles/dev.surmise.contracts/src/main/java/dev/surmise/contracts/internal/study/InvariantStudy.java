package dev.surmise.contracts.internal.study;

import static dev.surmise.core.Lot.pick;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.exploring.Fingerprints;
import dev.surmise.contracts.internal.exploring.Observation;
import dev.surmise.contracts.internal.invariants.Invariants;
import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the invariants of a class, from the objects that its trusted methods make. */
public final class InvariantStudy {
    private static final int SAMPLE = 400;
    private static final int GATHERED = 5000;

    private final Lab lab;
    private final Reservoir reservoir;
    private final Siege siege;
    private final List<Operation> operations;
    private int smallest = Integer.MAX_VALUE;
    private final Set<Long> met = new HashSet<>();
    private Invariants invariants = Invariants.NONE;

    public InvariantStudy(Lab lab) {
        this.lab = lab;
        reservoir = new Reservoir(SAMPLE, lab.walker().random());
        siege = new Siege(lab.runner(), reservoir, this::tryOne, lab::isStopping);
        operations = Stream.concat(lab.repertoire().starts().stream(), lab.repertoire().methods().stream())
                .toList();
    }

    /** None if the run is stopped first. */
    public Invariants conduct(long objects, boolean thorough) {
        if (operations.isEmpty()) {
            return invariants;
        }
        lab.archive().forEach(test -> lab.runner().look(test, step -> true, this::keep));
        siege.gather(GATHERED, this::keep);
        if (reservoir.sample().stream()
                .allMatch(seen -> seen.call().now(Call.THIS).parts().isEmpty())) {
            return invariants;
        }
        List<String> hashFunctions = hashFunctions();
        Optional<List<Formula>> standing = siege.conduct(objects, caution -> {
            invariants = Invariants.of(
                    reservoir.sample().stream().map(Observation::call).toList(),
                    hashFunctions,
                    thorough,
                    caution,
                    lab.random());
            return invariants.all();
        });
        return standing.map(kept -> invariants.keeping(kept::contains)).orElse(Invariants.NONE);
    }

    public long support(Formula invariant) {
        return siege.support(invariant);
    }

    /** Whether the trusted methods are known to make an object like this. */
    public boolean hasMet(Call object) {
        return met.contains(Fingerprints.of(object.now(Call.THIS)));
    }

    /** Fresh valid objects, for a network to learn from. */
    public void gather(long objects, Consumer<Call> sink) {
        if (!operations.isEmpty()) {
            siege.gather(objects, seen -> sink.accept(seen.call()));
        }
    }

    private void keep(Observation seen) {
        int size = seen.call().size();
        smallest = Math.min(smallest, size);
        if (size < 20 + smallest) {
            met.add(Fingerprints.of(seen.call().now(Call.THIS)));
        }
        long kind = size < 12 ? size : 8 + Integer.SIZE - Integer.numberOfLeadingZeros(size);
        // Large objects teach little more than middling ones, and take long.
        if (size < 70 + smallest || lab.random().nextInt(size) < 4) {
            reservoir.offer(
                    seen, Math.min(kind, 14), () -> Fingerprints.of(seen.call().now(Call.THIS)));
        }
    }

    private void tryOne(Consumer<Observation> sink) {
        TestCase test = lab.archive().isEmpty() || lab.random().nextInt(4) > 0
                ? lab.walker().towards(pick(lab.random(), operations))
                : lab.walker().vary(pick(lab.random(), lab.archive()));
        lab.runner()
                .look(test, step -> step == test.length() - 1 || lab.random().nextInt(test.length()) < 4, sink);
    }

    private List<String> hashFunctions() {
        Stream<String> own = Stream.<Class<?>>iterate(lab.repertoire().type(), Objects::nonNull, Class::getSuperclass)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(it -> it.getName().equalsIgnoreCase("hash")
                        && it.getReturnType() == int.class
                        && it.getParameterCount() == 1)
                .map(Method::getName);
        return Stream.concat(own.distinct(), Stream.of("hashCode")).toList();
    }
}
