package dev.surmise.testgen.internal.model;

import java.lang.invoke.MethodType;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.time.DayOfWeek;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A type as source code would spell it, without type variables.
 *
 * @param arguments those of a generic class, or of an array's element class
 * @param variance other than exact only for a type argument
 */
public record JavaType(Class<?> raw, List<JavaType> arguments, Variance variance) {
    public static final JavaType OBJECT = of(Object.class);
    public static final JavaType STRING = of(String.class);
    private static final JavaType ANY = new JavaType(Object.class, List.of(), Variance.EXTENDS);
    private static final List<Class<?>> PLAIN = List.of(String.class, Integer.class, DayOfWeek.class);

    /** {@code T}, {@code ? extends T} or {@code ? super T}. */
    public enum Variance {
        EXACT,
        EXTENDS,
        SUPER
    }

    public JavaType {
        arguments = List.copyOf(arguments);
    }

    /** A generic class gets wildcards. */
    public static JavaType of(Class<?> raw) {
        Class<?> element = raw;
        while (element.isArray()) {
            element = element.getComponentType();
        }
        return new JavaType(raw, Collections.nCopies(element.getTypeParameters().length, ANY), Variance.EXACT);
    }

    /** A variable that has no binding gets a plain type within its bounds, such as {@code String}. */
    public static JavaType of(Type type, Map<TypeVariable<?>, JavaType> bindings) {
        if (type instanceof ParameterizedType generic) {
            List<JavaType> arguments = Stream.of(generic.getActualTypeArguments())
                    .map(it -> of(it, bindings))
                    .toList();
            return new JavaType((Class<?>) generic.getRawType(), arguments, Variance.EXACT);
        } else if (type instanceof GenericArrayType array) {
            return of(array.getGenericComponentType(), bindings).array();
        } else if (type instanceof WildcardType wildcard) {
            return wildcard.getLowerBounds().length > 0
                    ? of(wildcard.getLowerBounds()[0], bindings).with(Variance.SUPER)
                    : of(wildcard.getUpperBounds()[0], bindings).with(Variance.EXTENDS);
        } else if (type instanceof TypeVariable<?> variable) {
            return Objects.requireNonNullElseGet(bindings.get(variable), () -> plain(variable, bindings));
        }
        return of((Class<?>) type);
    }

    /** A class, with a plain type for each variable that has no binding. */
    public static JavaType declared(Class<?> raw, Map<TypeVariable<?>, JavaType> bindings) {
        return new JavaType(
                raw,
                Stream.of(raw.getTypeParameters()).map(it -> of(it, bindings)).toList(),
                Variance.EXACT);
    }

    private static JavaType plain(TypeVariable<?> variable, Map<TypeVariable<?>, JavaType> bindings) {
        // A bound may name the variable itself.
        Map<TypeVariable<?>, JavaType> inner = new HashMap<>(bindings);
        inner.put(variable, ANY);
        List<JavaType> bounds =
                Stream.of(variable.getBounds()).map(bound -> of(bound, inner)).toList();
        return PLAIN.stream()
                .map(JavaType::of)
                .filter(plain -> bounds.stream().allMatch(bound -> bound.accepts(plain)))
                .findFirst()
                .orElse(bounds.get(0).with(Variance.EXACT));
    }

    public JavaType with(Variance other) {
        return other == variance ? this : new JavaType(raw, arguments, other);
    }

    public JavaType array() {
        return new JavaType(raw.arrayType(), arguments, Variance.EXACT);
    }

    public JavaType component() {
        return new JavaType(raw.getComponentType(), arguments, Variance.EXACT);
    }

    /** The class of its values as objects. */
    public Class<?> boxed() {
        return raw.isPrimitive() ? MethodType.methodType(raw).wrap().returnType() : raw;
    }

    /** The primitive type of a box, and else the class itself. */
    public static Class<?> unboxed(Class<?> type) {
        return MethodType.methodType(type).unwrap().returnType();
    }

    public boolean isBox() {
        return unboxed(raw) != raw && raw != Void.class;
    }

    /** Without wildcards, which no class can implement. */
    public JavaType concrete() {
        return new JavaType(
                raw, arguments.stream().map(it -> it.with(Variance.EXACT)).toList(), Variance.EXACT);
    }

    /** Whether a value of the other type can be passed for this one, with boxing but without widening or a warning. */
    public boolean accepts(JavaType other) {
        if (raw.isPrimitive() || other.raw.isPrimitive()) {
            return raw.isPrimitive() ? raw == other.raw : other.raw != void.class && accepts(of(other.boxed()));
        } else if (!raw.isAssignableFrom(other.raw)) {
            return false;
        } else if (arguments.isEmpty()) {
            return true;
        } else if (raw.isArray()) {
            return component().accepts(other.component());
        }
        List<JavaType> given = declared(raw, other.bindings()).arguments;
        return IntStream.range(0, arguments.size())
                .allMatch(i -> arguments.get(i).contains(given.get(i)));
    }

    private boolean contains(JavaType argument) {
        return switch (variance) {
            case EXACT -> equals(argument);
            case EXTENDS -> raw == Object.class || (argument.variance != Variance.SUPER && accepts(argument));
            case SUPER -> argument.variance != Variance.EXTENDS && argument.accepts(this);
        };
    }

    /** What the variables of its class and of all supertypes stand for. */
    public Map<TypeVariable<?>, JavaType> bindings() {
        Map<TypeVariable<?>, JavaType> bindings = new HashMap<>();
        bind(bindings);
        return bindings;
    }

    private void bind(Map<TypeVariable<?>, JavaType> bindings) {
        TypeVariable<?>[] variables = raw.getTypeParameters();
        for (int i = 0; i < variables.length; i++) {
            bindings.putIfAbsent(variables[i], arguments.get(i));
        }
        Stream.concat(Stream.ofNullable(raw.getGenericSuperclass()), Stream.of(raw.getGenericInterfaces()))
                .forEach(parent -> of(parent, bindings).bind(bindings));
    }
}
