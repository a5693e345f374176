package dev.surmise.testgen.internal.search;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.values.Catalog;
import dev.surmise.testgen.internal.values.Variation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Breeds a test from a parent: other values, other calls, or the tail of another test. */
final class Mutator {
    private static final int LONGEST = 40;

    private final Catalog catalog;
    private final Sequences sequences;
    private final Variation variation;
    private final Random random;
    private final Map<List<JavaType>, List<Operation>> byParameters;

    Mutator(Catalog catalog, Sequences sequences, Variation variation, Random random) {
        this.catalog = catalog;
        this.sequences = sequences;
        this.variation = variation;
        this.random = random;
        byParameters = catalog.targets().stream().collect(Collectors.groupingBy(Operation::parameters));
    }

    TestCase mutate(Archive.Parent parent, Supplier<TestCase> mate) {
        Individual individual = parent.individual();
        TestCase test = individual.test();
        List<JavaType> objects = new ArrayList<>();
        for (int step = 0; step < test.length(); step++) {
            if (individual.isObject(step)) {
                objects.add(test.steps().get(step).type());
            }
        }
        do {
            boolean reshape = random.nextInt(objects.isEmpty() ? 8 : 2) == 0;
            TestCase changed =
                    reshape ? reshape(test, objects, individual.threw(), mate) : revalue(test, parent.distance());
            test = changed.length() == 0 || changed.length() > LONGEST ? test : changed;
        } while (random.nextInt(5) < 2);
        return test;
    }

    private TestCase revalue(TestCase test, double distance) {
        int step = random.nextInt(3) == 0 ? test.length() - 1 : random.nextInt(test.length());
        // Steps with nothing but a receiver give way to the one that has made it.
        while (test.steps().get(step).parts().size() == 1
                && test.steps().get(step).parts().get(0) instanceof Value.Result made
                && random.nextInt(8) > 0) {
            step = made.step();
        }
        Value.Call call = test.steps().get(step);
        return call.parts().isEmpty()
                ? sequences.withTarget(test, test.length())
                : test.with(step, variation.arguments(call, sequences.site(test, step, distance), 0));
    }

    private TestCase reshape(TestCase test, List<JavaType> objects, boolean threw, Supplier<TestCase> mate) {
        int step = random.nextInt(test.length());
        Value.Call call = test.steps().get(step);
        int end = threw ? test.length() - 1 : test.length();
        return switch (random.nextInt(objects.isEmpty() ? 6 : 16)) {
            case 0, 6 -> test.remove(step);
            case 1, 2 -> sibling(test, random.nextBoolean() ? step : test.length() - 1);
            case 3 ->
                call.parts().isEmpty()
                        ? test
                        : configure(test, step, random.nextInt(call.parts().size()));
            case 4 -> sequences.withTarget(test, random.nextInt(end + 1));
            case 5 ->
                random.nextBoolean()
                        ? test.first(end).then(mate.get())
                        : graft(test.first(random.nextBoolean() ? end : step + 1), mate.get());
            case 7, 8 -> repeat(test, step);
            case 9 -> graft(test.first(random.nextBoolean() ? end : step + 1), mate.get());
            case 10 -> callOn(test.first(test.length() - 1), objects, test.length() - 1);
            default -> callOn(test, objects, random.nextBoolean() ? end : random.nextInt(end + 1));
        };
    }

    private TestCase callOn(TestCase test, List<JavaType> objects, int index) {
        int receiver = -1;
        for (int step = 0, seen = 0; step < index; step++) {
            receiver = objects.contains(test.steps().get(step).type())
                            && random.nextInt(++seen) <= (seen > 1 && random.nextBoolean() ? 1 : 0)
                    ? step
                    : receiver;
        }
        return receiver < 0 ? test : sequences.withCallOn(test, receiver, index);
    }

    /** Another operation on the same arguments, which have shown themselves to be good ones. */
    private TestCase sibling(TestCase test, int step) {
        Value.Call call = test.steps().get(step);
        List<Operation> siblings = byParameters.getOrDefault(call.operation().parameters(), List.of(call.operation()));
        Operation other = siblings.get(random.nextInt(siblings.size()));
        Value.Call changed = new Value.Call(other, call.parts());
        return other.result().equals(call.type())
                ? test.with(step, changed)
                : test.insert(step, changed).remove(step + 1);
    }

    /** Calls a method on an argument before it is passed, as for a setter. */
    private TestCase configure(TestCase test, int step, int part) {
        TestCase hoisted = Sequences.hoist(test, step, part);
        boolean own = hoisted.length() > test.length()
                && catalog.isConfigurable(hoisted.steps().get(step).type().raw());
        return own ? sequences.withCallOn(hoisted, step, step + 1) : test;
    }

    /** Fills a collection, or reads on, with values that differ. */
    private TestCase repeat(TestCase test, int step) {
        TestCase longer = test;
        Value.Call call = test.steps().get(step);
        for (int left = 1 + random.nextInt(1 + random.nextInt(6)); left > 0; left--) {
            boolean varied = call.parts().size() > 1 && random.nextInt(4) > 0;
            longer = longer.insert(step, varied ? variation.arguments(call, sequences.site(longer, step, 0), 0) : call);
        }
        return longer;
    }

    /** Crossover: the other test's last calls go on with the objects that this one has built. */
    private TestCase graft(TestCase test, TestCase other) {
        TestCase grafted = test;
        int from = other.length() == 1 ? 0 : 1 + random.nextInt(other.length() - 1);
        int[] number = new int[other.length()];
        for (int step = 0; step < other.length(); step++) {
            Value.Call call = other.steps().get(step);
            number[step] = -1;
            if (step < from) {
                for (int own = 0; own < test.length(); own++) {
                    number[step] = test.steps().get(own).type().equals(call.type())
                                    && (number[step] < 0 || random.nextBoolean())
                            ? own
                            : number[step];
                }
            } else if (!TestCase.uses(call, old -> number[old] < 0)) {
                number[step] = grafted.length();
                grafted = grafted.insert(grafted.length(), (Value.Call) TestCase.renumber(call, old -> number[old]));
            }
        }
        return grafted;
    }
}
