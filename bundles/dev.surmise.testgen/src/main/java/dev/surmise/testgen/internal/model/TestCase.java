package dev.surmise.testgen.internal.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** Calls in a row, each of which may use the results of earlier ones. Only the last may throw. */
public record TestCase(List<Value.Call> steps) {
    public static final TestCase EMPTY = new TestCase(List.of());

    public int length() {
        return steps.size();
    }

    public Value.Call last() {
        return steps.get(steps.size() - 1);
    }

    public TestCase first(int count) {
        return count == steps.size() ? this : new TestCase(List.copyOf(steps.subList(0, count)));
    }

    public TestCase with(int index, Value.Call step) {
        List<Value.Call> changed = new ArrayList<>(steps);
        changed.set(index, step);
        return new TestCase(changed);
    }

    public TestCase insert(int index, Value.Call step) {
        List<Value.Call> longer = new ArrayList<>(steps.subList(0, index));
        longer.add(step);
        for (Value.Call later : steps.subList(index, steps.size())) {
            longer.add((Value.Call) renumber(later, old -> old < index ? old : old + 1));
        }
        return new TestCase(longer);
    }

    /** Without a step, and without those that need its result. */
    public TestCase remove(int index) {
        int[] number = new int[steps.size()];
        List<Value.Call> kept = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            boolean gone = i == index || uses(steps.get(i), old -> number[old] < 0);
            number[i] = gone ? -1 : kept.size();
            if (!gone) {
                kept.add((Value.Call) renumber(steps.get(i), old -> number[old]));
            }
        }
        return new TestCase(kept);
    }

    /** This test's steps, and then the other's. */
    public TestCase then(TestCase other) {
        List<Value.Call> both = new ArrayList<>(steps);
        other.steps.forEach(step -> both.add((Value.Call) renumber(step, old -> old + steps.size())));
        return new TestCase(both);
    }

    public void visit(Consumer<Value> visitor) {
        for (Value.Call step : steps) {
            step.visit(visitor);
        }
    }

    /** About how much there is to read. */
    public int size() {
        int size = 0;
        for (Value.Call step : steps) {
            size += size(step);
        }
        return size;
    }

    /** Whether an expression uses the result of one of some steps. */
    public static boolean uses(Value value, IntPredicate step) {
        if (value instanceof Value.Result result) {
            return step.test(result.step());
        }
        for (Value part : value.parts()) {
            if (uses(part, step)) {
                return true;
            }
        }
        return false;
    }

    private static int size(Value value) {
        if (value instanceof Value.Literal literal) {
            if (literal.constant() instanceof Number number) {
                double magnitude = Math.abs(number.doubleValue());
                return magnitude != Math.rint(magnitude) ? 5 : magnitude > 100 ? 4 : 2;
            }
            return 2 + (literal.constant() instanceof String text ? text.length() : 0);
        }
        int size = value instanceof Value.Generated
                ? 0
                : value instanceof Value.Result ? 2 : value instanceof Value.Null ? 4 : 10;
        for (Value part : value.parts()) {
            size += size(part);
        }
        return size;
    }

    /** An expression that uses the results of other steps. */
    public static Value renumber(Value value, IntUnaryOperator number) {
        if (value instanceof Value.Result result) {
            return new Value.Result(result.type(), number.applyAsInt(result.step()));
        }
        Value renumbered = value;
        if (uses(value, step -> number.applyAsInt(step) != step)) {
            renumbered = value.withParts(
                    value.parts().stream().map(part -> renumber(part, number)).toList());
        }
        return renumbered;
    }
}
