package dev.surmise.testgen.internal.model;

import dev.surmise.api.GeneratedInput;
import dev.surmise.api.InputGenerator;
import java.lang.constant.Constable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** An expression in a test. It never changes, so tests share their parts. */
public sealed interface Value {
    /** Its static type. */
    JavaType type();

    /** The expressions directly in it. */
    default List<Value> parts() {
        return List.of();
    }

    default Value withParts(List<Value> parts) {
        return this;
    }

    default Value withPart(int index, Value part) {
        List<Value> parts = new ArrayList<>(parts());
        parts.set(index, part);
        return withParts(parts);
    }

    /** Visits this expression, and then all in it. */
    default void visit(Consumer<Value> visitor) {
        visitor.accept(this);
        for (Value part : parts()) {
            part.visit(visitor);
        }
    }

    /**
     * A primitive or its box, a string, an enum constant or a class.
     *
     * @param constant of the boxed type
     */
    record Literal(JavaType type, Constable constant) implements Value {}

    /** A null. */
    record Null(JavaType type) implements Value {}

    /** The result of an earlier step. */
    record Result(JavaType type, int step) implements Value {}

    /** Its parts are the arguments. */
    record Call(Operation operation, List<Value> parts) implements Value {
        @Override
        public JavaType type() {
            return operation.result();
        }

        @Override
        public Call withParts(List<Value> others) {
            return new Call(operation, others);
        }
    }

    /** An array, or a JDK collection that is made empty and then filled. A map's parts are keys and values in turn. */
    record Group(JavaType type, List<Value> parts) implements Value {
        public boolean isMap() {
            return Map.class.isAssignableFrom(type.raw());
        }

        public JavaType partType(int index) {
            return type.raw().isArray() ? type.component() : type.arguments().get(isMap() ? index % 2 : 0);
        }

        @Override
        public Group withParts(List<Value> others) {
            return new Group(type, others);
        }
    }

    /** A lambda or an anonymous class for an interface. Each of its {@link #methods} that is not void returns a part. */
    record Stub(JavaType type, List<Value> parts) implements Value {
        private static final Set<String> OF_OBJECT = Set.of("equals1", "hashCode0", "toString0");

        /** The methods that a stub must implement, in a fixed order. */
        public static List<Method> methods(Class<?> type) {
            return Stream.of(type.getMethods())
                    .filter(method -> Modifier.isAbstract(method.getModifiers()))
                    .filter(method -> !OF_OBJECT.contains(method.getName() + method.getParameterCount()))
                    .sorted(Comparator.comparing(Method::toString))
                    .toList();
        }

        /** The methods that return the parts. */
        public static List<Method> answering(Class<?> type) {
            return methods(type).stream()
                    .filter(method -> method.getReturnType() != void.class)
                    .toList();
        }

        @Override
        public Stub withParts(List<Value> others) {
            return new Stub(type, others);
        }
    }

    /** A structured input, which stands for its one part. Once that is changed, the structure is gone. */
    record Generated(InputGenerator<?> generator, GeneratedInput<?> input, Value plain) implements Value {
        @Override
        public JavaType type() {
            return plain.type();
        }

        @Override
        public List<Value> parts() {
            return List.of(plain);
        }

        @Override
        public Value withParts(List<Value> others) {
            return others.get(0);
        }
    }
}
