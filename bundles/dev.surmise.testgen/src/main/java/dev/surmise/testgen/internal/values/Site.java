package dev.surmise.testgen.internal.values;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * The place in a test for which values are made.
 *
 * @param step only the results of the steps before it can be used
 * @param shape the size that the arguments there tend to share
 * @param distance how far the test is from the goal in view, or 0
 */
public record Site(TestCase test, int step, int shape, double distance) {
    /** The earlier results that can be passed for a type. */
    List<Value> results(JavaType wanted) {
        List<Value> results = new ArrayList<>();
        for (int i = 0; i < step; i++) {
            JavaType type = test.steps().get(i).type();
            if (type.equals(wanted) || wanted.accepts(type)) {
                results.add(new Value.Result(type, i));
            }
        }
        return results;
    }

    /** The test's literals of a boxed type. Code often asks whether two values are the same. */
    List<Value.Literal> literals(Class<?> type) {
        List<Value.Literal> literals = new ArrayList<>();
        test.visit(value -> {
            if (value instanceof Value.Literal literal && literal.constant().getClass() == type) {
                literals.add(literal);
            }
        });
        return literals;
    }
}
