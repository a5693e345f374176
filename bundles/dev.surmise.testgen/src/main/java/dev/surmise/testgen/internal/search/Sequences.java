package dev.surmise.testgen.internal.search;

import static dev.surmise.core.Lot.pick;

import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.values.Catalog;
import dev.surmise.testgen.internal.values.Factory;
import dev.surmise.testgen.internal.values.Site;
import dev.surmise.traces.machines.Paths;
import dev.surmise.traces.machines.StateMachine;
import java.util.List;
import java.util.Random;

/** Makes tests from nothing, and adds calls to them. */
final class Sequences {
    private static final int LONGEST_WALK = 12;

    private final Catalog catalog;
    private final Factory factory;
    private final Random random;
    private final List<Operation> targets;
    private final List<Paths> models;
    private final List<String> initials;

    Sequences(Catalog catalog, Factory factory, List<Operation> targets, List<StateMachine> models, Random random) {
        this.catalog = catalog;
        this.factory = factory;
        this.targets = targets;
        this.random = random;
        this.models = models.stream().map(Paths::new).toList();
        initials = models.stream().map(StateMachine::initial).toList();
    }

    Site site(TestCase test, int step, double distance) {
        return new Site(test, step, 1 + random.nextInt(1 + random.nextInt(3)) + random.nextInt(3), distance);
    }

    TestCase fresh() {
        TestCase test = withTarget(TestCase.EMPTY, 0);
        if (!catalog.isUnderTest(test.steps().get(0).type().raw())) {
            return test;
        } else if (!models.isEmpty() && random.nextBoolean()) {
            return walk(test.first(1), random.nextInt(models.size()));
        }
        while (random.nextBoolean()) {
            test = withCallOn(test, 0, test.length());
        }
        return test;
    }

    /** Adds a call of the class under test, with a step before it that makes its receiver if there is none. */
    TestCase withTarget(TestCase test, int index) {
        Site site = site(test, index, 0);
        Value.Call call = factory.call(pick(random, targets), site, 0);
        return call.operation().hasReceiver() ? hoist(test.insert(index, call), index, 0) : test.insert(index, call);
    }

    /** Gives an argument that is a call its own step, so that further calls can be made on it. */
    static TestCase hoist(TestCase test, int index, int part) {
        if (!(test.steps().get(index).parts().get(part) instanceof Value.Call inner)) {
            return test;
        }
        TestCase longer = test.insert(index, inner);
        return longer.with(index + 1, (Value.Call)
                longer.steps().get(index + 1).withPart(part, new Value.Result(inner.type(), index)));
    }

    TestCase withCallOn(TestCase test, int receiver, int index) {
        List<Operation> methods = catalog.methods(test.steps().get(receiver).type());
        if (methods.isEmpty()) {
            return test;
        }
        Operation method = pick(random, methods);
        return withCallOn(test, receiver, index, catalog.isOwn(method) ? method : pick(random, methods));
    }

    private TestCase withCallOn(TestCase test, int receiver, int index, Operation method) {
        Value.Call call = factory.callOn(
                new Value.Result(test.steps().get(receiver).type(), receiver), method, site(test, index, 0));
        return test.insert(index, call);
    }

    /** Calls the methods that a model's events name, along a random path. */
    private TestCase walk(TestCase start, int model) {
        TestCase test = start;
        String state = initials.get(model);
        for (int left = 1 + random.nextInt(LONGEST_WALK);
                left > 0 && !models.get(model).leaving(state).isEmpty();
                left--) {
            StateMachine.Edge edge = pick(random, models.get(model).leaving(state));
            String name = edge.event().split("[^\\p{javaJavaIdentifierPart}]", 2)[0];
            List<Operation> named = catalog.methods(start.steps().get(0).type()).stream()
                    .filter(it -> it.member().getName().equals(name))
                    .toList();
            test = named.isEmpty() ? test : withCallOn(test, 0, test.length(), pick(random, named));
            state = edge.to();
        }
        return test;
    }
}
