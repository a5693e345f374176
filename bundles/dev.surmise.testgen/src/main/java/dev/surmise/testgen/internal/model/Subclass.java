package dev.surmise.testgen.internal.model;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** An anonymous subclass of an abstract class. As in a stub, each method gives the same answer every time. */
public final class Subclass {
    private Subclass() {}

    /** The methods that it must implement, in a fixed order. */
    public static List<Method> methods(Class<?> type) {
        Map<String, Method> lowest = new LinkedHashMap<>();
        Stream.concat(
                        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                                .flatMap(owner -> Stream.of(owner.getDeclaredMethods())),
                        Stream.of(type.getMethods()))
                .forEach(method -> lowest.putIfAbsent(method.getName() + Type.getMethodDescriptor(method), method));
        return lowest.values().stream()
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .sorted(Comparator.comparing(Method::toString))
                .toList();
    }

    /** Those that are not void. */
    public static List<Method> answering(Class<?> type) {
        return methods(type).stream()
                .filter(method -> method.getReturnType() != void.class)
                .toList();
    }

    /** The operation that makes one. It takes the constructor's arguments, and then the answers. */
    public static Operation through(Constructor<?> constructor, JavaType type) {
        List<JavaType> parameters =
                new ArrayList<>(Operation.of(constructor, type.bindings()).parameters());
        answering(type.raw())
                .forEach(method -> parameters.add(JavaType.of(method.getGenericReturnType(), type.bindings())));
        return new Operation(constructor, parameters, type);
    }
}
