package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Looks into the expressions of a test, and rebuilds them. */
public final class Trees {
    private Trees() {}

    /** Changes each expression in the steps, the inner ones first. */
    static TestCase map(TestCase test, UnaryOperator<Value> change) {
        return new TestCase(test.steps().stream()
                .map(step -> (Value.Call) map(step, change))
                .toList());
    }

    private static Value map(Value value, UnaryOperator<Value> change) {
        return change.apply(
                value.parts().isEmpty()
                        ? value
                        : value.withParts(value.parts().stream()
                                .map(part -> map(part, change))
                                .toList()));
    }

    static Value plain(Value value) {
        return value instanceof Value.Generated generated ? generated.plain() : value;
    }

    /** All expressions of a test, at any depth. */
    public static Stream<Value> all(TestCase test) {
        List<Value> all = new ArrayList<>();
        test.visit(all::add);
        return all.stream();
    }

    /** How often a step's result is used. */
    public static long uses(TestCase test, int step) {
        return all(test)
                .filter(value -> value instanceof Value.Result result && result.step() == step)
                .count();
    }
}
