package dev.surmise.worker.internal.oracle;

import dev.surmise.worker.RunningOracle;
import dev.surmise.worker.internal.protocol.Unusable;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A method that judges strings, and the instance that it is called on, unless it is static. */
record Validator(Method method, @Nullable Object instance) {
    private static final String BAD_METHOD = "bad-method";

    static Validator named(String reference, ClassLoader loader) throws Unusable, ReflectiveOperationException {
        String[] parts = reference.strip().split("#", -1);
        if (parts.length != 2 || parts[0].isEmpty() || parts[1].isEmpty()) {
            throw new Unusable(BAD_METHOD, "Name a method as in com.acme.Versions#isValid, and not " + reference + ".");
        }
        Class<?> type = load(parts[0], loader);
        Method method = find(type, parts[1])
                .orElseThrow(() -> new Unusable(
                        BAD_METHOD,
                        parts[0] + " has no method " + parts[1]
                                + " that can be called with one String or CharSequence."));
        return new Validator(method, Modifier.isStatic(method.getModifiers()) ? null : construct(type, reference));
    }

    /** An exception rejects the string. An {@link Error} is no verdict, and is thrown on. */
    boolean accepts(String text) throws ReflectiveOperationException {
        try {
            Object result = method.invoke(instance, text);
            Class<?> type = method.getReturnType();
            return (type != boolean.class && type != Boolean.class) || Objects.equals(result, true);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error) {
                throw e;
            }
            return false;
        }
    }

    /** A nested class may be named with dots, as in source. */
    private static Class<?> load(String name, ClassLoader loader) throws Unusable {
        StringBuilder binaryName = new StringBuilder(name);
        while (true) {
            try {
                return Class.forName(binaryName.toString(), true, loader);
            } catch (ClassNotFoundException e) {
                int dot = binaryName.lastIndexOf(".");
                if (dot < 0) {
                    throw new Unusable(
                            RunningOracle.NOT_ON_CLASSPATH,
                            "The class " + name + " is not on the class path. Is it named with its package?");
                }
                binaryName.setCharAt(dot, '$');
            }
        }
    }

    private static Optional<Method> find(Class<?> type, String name) {
        List<Method> named = Stream.concat(
                        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                                .flatMap(owner -> Stream.of(owner.getDeclaredMethods())),
                        Stream.of(type.getMethods()))
                .filter(method -> method.getName().equals(name) && method.getParameterCount() == 1)
                .toList();
        return Stream.of(String.class, CharSequence.class)
                .flatMap(parameter -> named.stream().filter(method -> method.getParameterTypes()[0] == parameter))
                .filter(Method::trySetAccessible)
                .findFirst();
    }

    private static Object construct(Class<?> type, String reference) throws Unusable, ReflectiveOperationException {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 0
                    && !Modifier.isAbstract(type.getModifiers())
                    && constructor.trySetAccessible()) {
                return constructor.newInstance();
            }
        }
        throw new Unusable(
                BAD_METHOD,
                reference + " is not static, and its class cannot be constructed without arguments."
                        + " Call it in a Java expression instead.");
    }
}
