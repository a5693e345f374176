package dev.surmise.benchmarks.contracts;

import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.MethodContract;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls the wrappers of written contracts at random, and collects the clauses that fail. */
final class Refuter {
    private static final int CALLS_OF_A_SEQUENCE = 40;
    private static final int LARGEST_CAPACITY = 300;
    private static final float LEAST_LOAD_FACTOR = 0.1f;

    private final Class<?> subject;
    private final Random random;
    private final List<Method> wrappers;
    private final List<Constructor<?>> constructors;
    private final List<Method> methods;
    private final Map<String, String> refuted = new LinkedHashMap<>();
    private Words words;
    private Arguments arguments;

    /** An object, and the call that made it. */
    private record Receiver(Object object, String origin, Optional<Container> container) {
        int size() {
            return container.map(Container::size).orElse(-1);
        }
    }

    Refuter(Class<?> subject, Class<?> checks, long seed) {
        this.subject = subject;
        random = new Random(seed);
        words = new Words(random);
        arguments = new Arguments(random, words);
        wrappers = callable(Stream.of(checks.getDeclaredMethods())
                .filter(it -> Modifier.isPublic(it.getModifiers())
                        && !Set.of("checkInvariants", "checkIsNot").contains(it.getName())));
        constructors = callable(Stream.of(subject.getConstructors()));
        methods = callable(Stream.of(subject.getMethods())
                .filter(it -> it.getDeclaringClass() != Object.class && !Modifier.isStatic(it.getModifiers())));
    }

    /** How many of the clauses are put to the test: not those of methods whose arguments cannot be made. */
    long tested(Contracts contracts) {
        long count = wrappers.isEmpty() ? 0 : contracts.invariants().size();
        for (MethodContract method : contracts.methods()) {
            MethodType type = MethodType.fromMethodDescriptorString(method.descriptor(), subject.getClassLoader());
            count += arguments.canMake(type.parameterList()) ? method.clauses().size() : 0;
        }
        return count;
    }

    /** Each refuted clause, with the first call that refutes it. */
    Map<String, String> refute(int calls) throws ReflectiveOperationException {
        for (int left = wrappers.isEmpty() ? 0 : calls; left > 0; left -= CALLS_OF_A_SEQUENCE) {
            words = new Words(random);
            arguments = new Arguments(random, words);
            Optional<Receiver> receiver =
                    wrappers.stream().anyMatch(this::takesReceiver) ? Optional.of(receiver()) : Optional.empty();
            int largest = random.nextInt(20) == 0 ? 200 : random.nextInt(4) == 0 ? 40 : 10;
            int goal = 0;
            for (int call = 0; call < Math.min(left, CALLS_OF_A_SEQUENCE); call++) {
                goal = call % 10 == 0 ? random.nextInt(largest) : Math.max(0, goal + random.nextInt(3) - 1);
                if (receiver.isPresent() && (call % 10 == 0 || random.nextBoolean())) {
                    change(receiver.get(), goal);
                }
                check(any(wrappers), receiver);
            }
        }
        return refuted;
    }

    private Receiver receiver() throws ReflectiveOperationException {
        for (int tries = constructors.isEmpty() ? 0 : 1000; tries > 0; tries--) {
            Constructor<?> constructor = any(constructors);
            List<@Nullable Object> values = argumentsOf(constructor, -1);
            try {
                String origin = "new" + show(values);
                Object object = constructor.newInstance(values.toArray());
                return new Receiver(object, origin, Container.of(object, random, words));
            } catch (InvocationTargetException refused) {
                // Other arguments may do.
            }
        }
        throw new InstantiationException("No public constructor of " + subject.getName() + " could be called.");
    }

    private void change(Receiver receiver, int goal) throws IllegalAccessException {
        if (receiver.container().isPresent()) {
            receiver.container().get().resize(goal);
        } else if (!methods.isEmpty()) {
            Method method = any(methods);
            try {
                method.invoke(receiver.object(), argumentsOf(method, -1).toArray());
            } catch (InvocationTargetException refused) {
                // The state that is left is as good as any.
            }
        }
    }

    private void check(Method wrapper, Optional<Receiver> candidate) throws ReflectiveOperationException {
        Optional<Receiver> receiver = candidate.filter(it -> takesReceiver(wrapper));
        int size = receiver.map(Receiver::size).orElse(-1);
        List<@Nullable Object> values = argumentsOf(wrapper, size);
        List<@Nullable Object> all = new ArrayList<>(values);
        receiver.ifPresent(it -> all.add(0, it.object()));
        try {
            wrapper.invoke(null, all.toArray());
        } catch (InvocationTargetException e) {
            for (String clause : failedClauses(e.getTargetException())) {
                refuted.computeIfAbsent(
                        (clause.startsWith("invariant") ? "" : wrapper.getName() + ": ") + clause,
                        key -> wrapper.getName()
                                + show(values)
                                + receiver.map(it -> " on " + it.origin() + (size < 0 ? "" : " of size " + size)
                                                + ", which is then "
                                                + shorten(it.object().toString()))
                                        .orElse(""));
            }
        }
    }

    private static List<String> failedClauses(Throwable thrown) throws ReflectiveOperationException {
        if (!thrown.getClass().getName().equals("surmise.Checks$Violation")) {
            return List.of();
        }
        List<?> clauses = (List<?>) thrown.getClass().getMethod("clauses").invoke(thrown);
        return clauses.stream().map(String::valueOf).toList();
    }

    private List<@Nullable Object> argumentsOf(Executable callee, int size) {
        List<@Nullable Object> values = arguments.make(parameters(callee), size);
        boolean creates = callee instanceof Constructor || callee.getName().startsWith("create");
        if (creates && Container.isOne(subject)) {
            values.replaceAll(Refuter::affordable);
        }
        return values;
    }

    /** A huge capacity or a tiny load factor would only fill the heap. */
    private static @Nullable Object affordable(@Nullable Object value) {
        if (value instanceof Integer capacity && capacity > 0) {
            return capacity % LARGEST_CAPACITY;
        }
        if (value instanceof Float load && load > 0) {
            return Math.max(load, LEAST_LOAD_FACTOR);
        }
        return value;
    }

    private boolean takesReceiver(Executable callee) {
        return callee.getDeclaringClass() != subject
                && Modifier.isStatic(callee.getModifiers())
                && !callee.getName().startsWith("create")
                && callee.getParameterCount() > 0
                && callee.getParameterTypes()[0] == subject;
    }

    private List<Class<?>> parameters(Executable callee) {
        List<Class<?>> types = List.of(callee.getParameterTypes());
        return takesReceiver(callee) ? types.subList(1, types.size()) : types;
    }

    /** In a fixed order, which reflection does not promise. */
    private <T extends Executable> List<T> callable(Stream<T> callees) {
        return callees.filter(it -> arguments.canMake(parameters(it)))
                .sorted(Comparator.comparing(Executable::toString))
                .toList();
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String show(List<@Nullable Object> values) {
        String listed = Arrays.deepToString(values.stream()
                .map(it -> it instanceof String ? "\"" + it + "\"" : it)
                .toArray());
        return "(" + shorten(listed.substring(1, listed.length() - 1)) + ")";
    }

    private static String shorten(String text) {
        return text.length() > 120 ? text.substring(0, 120) + "..." : text;
    }
}
