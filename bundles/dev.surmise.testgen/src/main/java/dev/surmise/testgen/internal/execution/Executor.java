package dev.surmise.testgen.internal.execution;

import dev.surmise.testgen.internal.coverage.Goals;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.runtime.Abort;
import dev.surmise.testgen.internal.runtime.Meter;
import dev.surmise.testgen.internal.runtime.Probes;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs tests by reflection, on the calling thread. */
public final class Executor {
    /** Enough for a test that takes some milliseconds. */
    public static final long STEPS = 200_000;

    private static @Nullable Watcher watcher;

    private final Goals goals;

    /** Is told of each step of each test in this JVM, on the thread that runs it. */
    public interface Watcher {
        void before(Value.Call step, int index);

        void after();
    }

    /** Sees the values of one step. It runs under the same guards and limits as the step. */
    public interface Witness {
        void before(@Nullable Object receiver, @Nullable Object[] arguments);

        void returned(@Nullable Object result);

        void threw(Throwable thrown);
    }

    /** A call has thrown. */
    private static final class Thrown extends Exception {
        private static final long serialVersionUID = 1L;

        private final transient Value.Call call;

        Thrown(Value.Call call, @Nullable Throwable cause) {
            super(null, cause, false, false);
            this.call = call;
        }
    }

    public Executor(Goals goals) {
        this.goals = goals;
    }

    public static void watch(Watcher all) {
        watcher = all;
    }

    /** Forgets what has run, and allows the code under test some steps from now on. */
    public void begin(long steps) {
        Probes.reset(goals.size());
        Meter.allow(steps);
    }

    public Execution run(TestCase test) {
        return run(test, STEPS);
    }

    public Execution run(TestCase test, long steps) {
        begin(steps);
        List<@Nullable Object> results = new ArrayList<>(test.length());
        for (Value.Call step : test.steps()) {
            Optional<Execution> failure = step(step, results);
            if (failure.isPresent()) {
                return failure.get();
            }
        }
        return new Execution(results, Optional.empty(), Optional.empty());
    }

    /** Runs one more step of a test, and adds its result. Returns how the test has ended, if the step has thrown. */
    public Optional<Execution> step(Value.Call step, List<@Nullable Object> results) {
        return step(step, results, null);
    }

    public Optional<Execution> step(Value.Call step, List<@Nullable Object> results, @Nullable Witness witness) {
        Value.Call thrower = step;
        Throwable thrown = null;
        try {
            Object result = watched(step, results, witness);
            if (Meter.aborted().isEmpty()) {
                results.add(result);
                return Optional.empty();
            }
        } catch (Thrown e) {
            thrower = e.call;
            thrown = e.getCause();
        }
        Optional<Throwable> cause =
                Meter.aborted().isPresent() ? Meter.aborted().map(abort -> abort) : Optional.ofNullable(thrown);
        return Optional.of(new Execution(results, Optional.of(thrower), cause));
    }

    private @Nullable Object watched(Value.Call step, List<@Nullable Object> results, @Nullable Witness witness)
            throws Thrown {
        Watcher told = watcher;
        if (told == null) {
            return call(step, results, witness);
        }
        told.before(step, results.size());
        try {
            return call(step, results, witness);
        } finally {
            told.after();
        }
    }

    private @Nullable Object call(Value.Call call, List<@Nullable Object> results, @Nullable Witness witness)
            throws Thrown {
        List<Value> parts = call.parts();
        try {
            int first = call.operation().hasReceiver() ? 1 : 0;
            Object receiver = first == 0 ? null : value(parts.get(0), results);
            @Nullable Object[] arguments = new Object[parts.size() - first];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = value(parts.get(i + first), results);
            }

            return witness == null
                    ? invoke(call.operation(), receiver, arguments)
                    : witnessed(call.operation(), receiver, arguments, witness);
        } catch (InvocationTargetException e) {
            throw new Thrown(call, e.getCause());
        } catch (ReflectiveOperationException | RuntimeException e) {
            // Not the call's doing: its receiver is null, say, or a sorted set has refused an element.
            throw new Thrown(call, new Unfit(e));
        } catch (LinkageError | VirtualMachineError | Abort e) {
            throw new Thrown(call, e);
        } catch (Error e) {
            // From an initialiser, or from an element of a set.
            throw new Thrown(call, new Unfit(e));
        }
    }

    private static @Nullable Object witnessed(
            Operation operation, @Nullable Object receiver, @Nullable Object[] arguments, Witness witness)
            throws ReflectiveOperationException {
        witness.before(receiver, arguments);
        try {
            Object result = invoke(operation, receiver, arguments);
            witness.returned(result);
            return result;
        } catch (InvocationTargetException e) {
            witness.threw(Objects.requireNonNull(e.getCause()));
            throw e;
        }
    }

    private static @Nullable Object invoke(Operation operation, @Nullable Object receiver, @Nullable Object[] arguments)
            throws ReflectiveOperationException {
        Member member = operation.member();
        if (member instanceof Method method) {
            return method.invoke(receiver, arguments);
        } else if (member instanceof Constructor<?> constructor) {
            return operation.isAnonymous()
                    ? Subclasses.instance(constructor, arguments)
                    : constructor.newInstance(arguments);
        }
        return ((Field) member).get(null);
    }

    private @Nullable Object value(Value value, List<@Nullable Object> results)
            throws Thrown, ReflectiveOperationException {
        if (value instanceof Value.Literal literal) {
            // Equal literals in source are one object.
            return literal.constant() instanceof String text ? text.intern() : literal.constant();
        } else if (value instanceof Value.Result result) {
            return results.get(result.step());
        } else if (value instanceof Value.Call call) {
            return call(call, results, null);
        } else if (value instanceof Value.Generated generated) {
            return value(generated.plain(), results);
        } else if (value instanceof Value.Null) {
            return null;
        }
        List<@Nullable Object> parts = new ArrayList<>(value.parts().size());
        for (Value part : value.parts()) {
            parts.add(value(part, results));
        }
        return value instanceof Value.Group
                ? Composites.group(value.type().raw(), parts)
                : Composites.stub(value.type().raw(), parts);
    }
}
