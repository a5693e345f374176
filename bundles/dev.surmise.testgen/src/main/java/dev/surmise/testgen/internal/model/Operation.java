package dev.surmise.testgen.internal.model;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.TypeVariable;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A constructor, a method or a static field, with the types that it is used at. */
public final class Operation {
    private final Member member;
    private final List<JavaType> parameters;
    private final JavaType result;
    private final int hash;

    /** The parameters of an instance method start with its receiver. */
    public Operation(Member member, List<JavaType> parameters, JavaType result) {
        this.member = member;
        this.parameters = List.copyOf(parameters);
        this.result = result;
        hash = member.hashCode();
        ((AccessibleObject) member).trySetAccessible();
    }

    /** A constructor, a static method or a static field. */
    public static Operation of(Member member, Map<TypeVariable<?>, JavaType> bindings) {
        if (member instanceof Field field) {
            return new Operation(field, List.of(), JavaType.of(field.getGenericType(), bindings));
        }
        JavaType result = member instanceof Method method
                ? JavaType.of(method.getGenericReturnType(), bindings)
                : JavaType.declared(member.getDeclaringClass(), bindings);
        return new Operation(member, parameters((Executable) member, bindings).toList(), result);
    }

    /** An instance method. */
    public static Operation on(JavaType receiver, Method method) {
        Map<TypeVariable<?>, JavaType> bindings = receiver.bindings();
        JavaType result = JavaType.of(method.getGenericReturnType(), bindings);
        return new Operation(
                method,
                Stream.concat(Stream.of(receiver), parameters(method, bindings)).toList(),
                result.variance() == JavaType.Variance.SUPER ? JavaType.OBJECT : result.with(JavaType.Variance.EXACT));
    }

    private static Stream<JavaType> parameters(Executable executable, Map<TypeVariable<?>, JavaType> bindings) {
        return Stream.of(executable.getGenericParameterTypes()).map(type -> JavaType.of(type, bindings));
    }

    public Member member() {
        return member;
    }

    /** As in the class file, so {@code <init>} for a constructor. */
    public String name() {
        return member instanceof Constructor<?> ? "<init>" : member.getName();
    }

    /** As a user names it, as in {@code add(int,Object)}. */
    public String spelling() {
        if (!(member instanceof Executable executable)) {
            return member.getName();
        }
        String types = Stream.of(executable.getParameterTypes())
                .map(Class::getSimpleName)
                .collect(Collectors.joining(","));
        return sourceName() + "(" + (executable.isVarArgs() ? types.replaceFirst("\\[]$", "...") : types) + ")";
    }

    /** A constructor has the simple name of its class. */
    public String sourceName() {
        return member instanceof Constructor<?> ? member.getDeclaringClass().getSimpleName() : member.getName();
    }

    /** The exceptions that a caller has to declare. */
    public List<Class<?>> checkedExceptions() {
        return member instanceof Executable executable
                ? Stream.of(executable.getExceptionTypes())
                        .filter(type ->
                                !RuntimeException.class.isAssignableFrom(type) && !Error.class.isAssignableFrom(type))
                        .toList()
                : List.of();
    }

    public List<JavaType> parameters() {
        return parameters;
    }

    public JavaType result() {
        return result;
    }

    /** Whether it makes an anonymous subclass. Its parameters then end with the {@link Subclass#answering answers}. */
    public boolean isAnonymous() {
        return member instanceof Constructor<?>
                && Modifier.isAbstract(member.getDeclaringClass().getModifiers());
    }

    /** Whether its receiver or a parameter is of just this class. */
    public boolean needs(Class<?> type) {
        return parameters.stream().anyMatch(parameter -> parameter.raw() == type);
    }

    public boolean hasReceiver() {
        return member instanceof Method && !Modifier.isStatic(member.getModifiers());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Operation that
                        && member.equals(that.member)
                        && parameters.equals(that.parameters)
                        && result.equals(that.result));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return member.toString();
    }
}
