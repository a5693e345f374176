package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Gives the objects in a test a step each, and so a variable, by which they can be looked at afterwards. */
public final class Steps {
    private static final Method NAMING = Stream.of(Objects.class.getMethods())
            .filter(method -> method.getName().equals("requireNonNull") && method.getParameterCount() == 1)
            .findFirst()
            .orElseThrow();

    private final List<Value.Call> steps = new ArrayList<>();
    private final List<Integer> moved = new ArrayList<>();

    private Steps() {}

    /** A step that stands for a value which is no call. It is printed as that value. */
    public static Value.Call naming(Value value) {
        return new Value.Call(new Operation(NAMING, List.of(value.type()), value.type()), List.of(value));
    }

    /** What a step stands for: itself, or the value that it names. */
    public static Value meaning(Value.Call step) {
        return step.operation().member().equals(NAMING) ? step.parts().get(0) : step;
    }

    /** The same calls, in which only literals, constants, stubs and arrays in arrays are still nested. */
    public static TestCase flatten(TestCase test) {
        Steps flat = new Steps();
        for (Value.Call step : Trees.map(test, Trees::plain).steps()) {
            Value meaning = meaning(step);
            flat.steps.add(step.equals(meaning) ? (Value.Call) flat.inside(step) : naming(flat.inside(meaning)));
            flat.moved.add(flat.steps.size() - 1);
        }
        return new TestCase(flat.steps);
    }

    private Value inside(Value value) {
        if (value instanceof Value.Result result) {
            return new Value.Result(result.type(), moved.get(result.step()));
        }
        List<Value> parts = new ArrayList<>();
        for (Value part : value.parts()) {
            Value flat = inside(part);
            boolean receiver =
                    value instanceof Value.Call call && call.operation().hasReceiver() && parts.isEmpty();
            parts.add(needsStep(part, value, receiver) ? step(flat) : flat);
        }
        return value.withParts(parts);
    }

    private static boolean needsStep(Value part, Value whole, boolean receiver) {
        if (part instanceof Value.Call call) {
            return !(call.operation().member() instanceof Field);
        } else if (part instanceof Value.Group) {
            return !(whole instanceof Value.Group
                    && whole.type().raw().isArray()
                    && part.type().raw().isArray());
        }
        // A lambda is a new object each time that it is evaluated.
        return part instanceof Value.Stub
                && (receiver
                        || !(whole instanceof Value.Call call)
                        || call.operation().isAnonymous());
    }

    private Value step(Value value) {
        steps.add(value instanceof Value.Call call ? call : naming(value));
        return new Value.Result(value.type(), steps.size() - 1);
    }
}
