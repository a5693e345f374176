package dev.surmise.testgen.internal.writing.source;

import static dev.surmise.testgen.internal.model.JavaType.unboxed;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.Value;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the arguments for which the compiler could pick another method than the one that ran. */
final class Overloads {
    private static final List<Class<?>> WIDENING =
            List.of(byte.class, short.class, int.class, long.class, float.class, double.class);

    private Overloads() {}

    /**
     * The positions of the arguments that need exactly their parameter's type.
     *
     * @param owner the class that the member is looked up in
     */
    static Set<Integer> contested(Class<?> owner, Executable chosen, List<Value> arguments) {
        Class<?>[] wanted = chosen.getParameterTypes();
        boolean boxes = IntStream.range(0, wanted.length)
                .anyMatch(i -> wanted[i].isPrimitive() != isPrimitive(arguments.get(i)));
        List<Class<?>[]> rivals = rivals(owner, chosen)
                .map(Executable::getParameterTypes)
                .filter(it -> it.length == wanted.length)
                .toList();
        Set<Integer> contested = new TreeSet<>();
        for (Class<?>[] offered : rivals) {
            boolean applies =
                    IntStream.range(0, wanted.length).allMatch(i -> takes(offered[i], arguments.get(i), boxes));
            boolean wider = IntStream.range(0, wanted.length).allMatch(i -> isSubtype(wanted[i], offered[i]));
            if (applies && !wider) {
                IntStream.range(0, wanted.length)
                        .filter(i ->
                                wanted[i] != offered[i] || wanted[i].isPrimitive() != isPrimitive(arguments.get(i)))
                        .forEach(contested::add);
            }
        }
        return contested;
    }

    /** Whether the compiler would make the same array of its elements, as the call's last arguments, and pick the same method. */
    static boolean canSpread(Value.Call call, Value.Group array) {
        Operation operation = call.operation();
        if (!(operation.member() instanceof Executable chosen) || !chosen.isVarArgs() || operation.isAnonymous()) {
            return false;
        }
        int last = chosen.getParameterCount() - 1;
        List<Value> elements = array.parts();
        boolean takenForArray = elements.size() == 1
                && (elements.get(0) instanceof Value.Null
                        || elements.get(0).type().raw().isArray());
        Class<?> owner = operation.hasReceiver() ? call.parts().get(0).type().raw() : chosen.getDeclaringClass();
        return array.type().raw().equals(chosen.getGenericParameterTypes()[last])
                && !takenForArray
                && rivals(owner, chosen)
                        .noneMatch(it -> it.isVarArgs() || it.getParameterCount() == last + elements.size());
    }

    private static Stream<Executable> rivals(Class<?> owner, Executable chosen) {
        Stream<Executable> all = chosen instanceof Constructor<?>
                ? Stream.of(owner.getDeclaredConstructors())
                : Stream.concat(
                        Stream.of(owner.getMethods()),
                        Stream.<Class<?>>iterate(owner, Objects::nonNull, Class::getSuperclass)
                                .flatMap(type -> Stream.of(type.getDeclaredMethods())));
        return all.filter(other -> other.getName().equals(chosen.getName())
                && !Modifier.isPrivate(other.getModifiers())
                && !Arrays.equals(other.getParameterTypes(), chosen.getParameterTypes()));
    }

    /** A literal of a box class is printed as a primitive. */
    static boolean isPrimitive(Value value) {
        return value.type().raw().isPrimitive()
                || (value instanceof Value.Literal literal
                        && unboxed(literal.constant().getClass()).isPrimitive());
    }

    private static boolean takes(Class<?> parameter, Value argument, boolean boxing) {
        if (argument instanceof Value.Null) {
            return !parameter.isPrimitive();
        } else if (argument instanceof Value.Stub) {
            return parameter.isInterface() || parameter == Object.class;
        }
        Class<?> type = isPrimitive(argument)
                ? unboxed(
                        argument instanceof Value.Literal literal
                                ? literal.constant().getClass()
                                : argument.type().raw())
                : argument.type().raw();
        return isSubtype(type, parameter)
                || (boxing && isSubtype(type.isPrimitive() ? JavaType.of(type).boxed() : unboxed(type), parameter));
    }

    private static boolean isSubtype(Class<?> type, Class<?> other) {
        int rank = type == char.class ? WIDENING.indexOf(short.class) : WIDENING.indexOf(type);
        return other.isAssignableFrom(type) || (rank >= 0 && WIDENING.indexOf(other) > rank);
    }
}
