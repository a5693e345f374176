package dev.surmise.worker.internal.adapter;

import dev.surmise.api.Input;
import dev.surmise.api.Values;
import dev.surmise.worker.SystemFailure.Kind;
import dev.surmise.worker.internal.virtual.Abort;
import dev.surmise.worker.internal.virtual.Failures;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds an adapter's inputs: by name, and then in the order of the parameters' values. */
final class Inputs {
    private static final int MOST = 1000;
    private static final Map<Class<?>, Function<String, ?>> PARSERS = Map.of(
            String.class, text -> text,
            int.class, Integer::valueOf,
            Integer.class, Integer::valueOf,
            long.class, Long::valueOf,
            Long.class, Long::valueOf,
            double.class, Double::valueOf,
            Double.class, Double::valueOf);

    private Inputs() {}

    /** A method, and the arguments that one input gives it. */
    record Invocation(String name, Method method, List<?> arguments) {
        Invocation with(String label, Object argument) {
            return new Invocation(
                    name + "_" + label,
                    method,
                    Stream.concat(arguments.stream(), Stream.of(argument)).toList());
        }
    }

    static Map<String, Invocation> of(Class<?> adapter) {
        for (Class<?> type = adapter; type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.isAnnotationPresent(Input.class) && !Modifier.isPublic(method.getModifiers())) {
                    throw unusable("has the input " + method.getName() + ", which must be public.");
                }
            }
        }
        Map<String, Invocation> inputs = new LinkedHashMap<>();
        Stream.of(adapter.getMethods())
                .filter(method -> method.isAnnotationPresent(Input.class) && !duplicatesAnother(method))
                .sorted(Comparator.comparing(Inputs::name).thenComparing(Method::toString))
                .flatMap(method -> invocations(method).stream())
                .forEach(input -> {
                    if (inputs.put(input.name(), input) != null) {
                        throw unusable("has two inputs named \"" + input.name() + "\".");
                    }
                });
        if (inputs.isEmpty()) {
            throw unusable("has no inputs. Mark a public method with @dev.surmise.api.Input.");
        }
        return inputs;
    }

    static Abort unusable(String predicate) {
        return Failures.report(Kind.CANNOT_START, predicate);
    }

    /** A bridge copies its target's annotations. It is the only way, though, to a package-private parent's method. */
    private static boolean duplicatesAnother(Method method) {
        return method.isBridge()
                && Stream.of(method.getDeclaringClass().getDeclaredMethods())
                        .anyMatch(other -> !other.isBridge()
                                && other.getName().equals(method.getName())
                                && other.getParameterCount() == method.getParameterCount());
    }

    private static String name(Method method) {
        String given = method.getAnnotation(Input.class).value();
        return given.isEmpty() ? method.getName() : given;
    }

    private static List<Invocation> invocations(Method method) {
        method.setAccessible(true);
        List<Invocation> all = List.of(new Invocation(name(method), method, List.of()));
        for (Parameter parameter : method.getParameters()) {
            Map<String, ?> values = values(parameter);
            all = all.stream()
                    .flatMap(start ->
                            values.entrySet().stream().map(value -> start.with(value.getKey(), value.getValue())))
                    .toList();
            if (all.size() > MOST) {
                throw unusable("has more than " + MOST + " inputs for " + method.getName() + ". List fewer @Values.");
            }
        }
        return all;
    }

    private static Map<String, ?> values(Parameter parameter) {
        Class<?> type = parameter.getType();
        String subject = "has the input " + parameter.getDeclaringExecutable().getName() + ", whose parameter of type "
                + type.getSimpleName();
        Map<String, ?> constants = constants(type);
        Values listed = parameter.getAnnotation(Values.class);
        Function<String, ?> parser = constants.isEmpty() ? PARSERS.get(type) : constants::get;
        if (parser == null) {
            throw unusable(subject + " must be an enum, a boolean, or a String, int, long or double with @Values.");
        }
        Map<String, ?> values = listed == null
                ? constants
                : labelled(Stream.of(listed.value()), text -> text, text -> parse(text, parser, subject));
        if (values.isEmpty()) {
            throw unusable(subject + " needs @Values that list what to try.");
        }
        return values;
    }

    private static Map<String, ?> constants(Class<?> type) {
        if (type.isEnum()) {
            return labelled(Stream.of(type.getEnumConstants()), value -> ((Enum<?>) value).name(), value -> value);
        }
        return type == boolean.class || type == Boolean.class
                ? labelled(Stream.of(false, true), String::valueOf, value -> value)
                : Map.of();
    }

    private static <T> T parse(String text, Function<String, T> parser, String subject) {
        String complaint = subject + " cannot be \"" + text + "\".";
        try {
            return Optional.ofNullable(parser.apply(text)).orElseThrow(() -> unusable(complaint));
        } catch (NumberFormatException e) {
            throw unusable(complaint);
        }
    }

    private static <S, T> Map<String, T> labelled(Stream<S> items, Function<S, String> label, Function<S, T> value) {
        return items.collect(Collectors.toMap(label, value, (first, repeated) -> first, LinkedHashMap::new));
    }
}
