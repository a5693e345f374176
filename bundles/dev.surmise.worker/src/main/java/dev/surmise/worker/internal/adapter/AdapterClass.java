package dev.surmise.worker.internal.adapter;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.surmise.api.Input;
import dev.surmise.api.Outputs;
import dev.surmise.api.Resolution;
import dev.surmise.api.VirtualTime;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An adapter's class, checked and ready to be called. */
record AdapterClass(
        Constructor<?> constructor,
        Map<String, Inputs.Invocation> inputs,
        Optional<Method> closer,
        long resolutionNanos) {

    static AdapterClass load(String name, ClassLoader loader, List<Path> classpath) {
        Class<?> type = find(name, loader)
                .orElseThrow(
                        () -> Inputs.unusable("is not on the class path. " + KnownAdapters.advice(name, classpath)));
        Resolution resolution = type.getAnnotation(Resolution.class);
        long nanos =
                resolution == null ? MILLISECONDS.toNanos(1) : resolution.unit().toNanos(resolution.value());
        if (nanos <= 0) {
            throw Inputs.unusable("has a @Resolution that is not positive.");
        }
        return new AdapterClass(constructor(type), Inputs.of(type), closer(type), nanos);
    }

    Object instantiate(Outputs outputs, VirtualTime time) throws ReflectiveOperationException {
        return constructor.newInstance(Stream.of(constructor.getParameterTypes())
                .map(type -> type == Outputs.class ? outputs : time)
                .toArray());
    }

    /** Accepts a nested class's name as it is written in source, too. */
    private static Optional<Class<?>> find(String name, ClassLoader loader) {
        try {
            return Optional.of(Class.forName(name, false, loader));
        } catch (ClassNotFoundException e) {
            int dot = name.lastIndexOf('.');
            return dot < 0 ? Optional.empty() : find(name.substring(0, dot) + '$' + name.substring(dot + 1), loader);
        }
    }

    private static Constructor<?> constructor(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw Inputs.unusable("is abstract, so no instance can be made.");
        }
        Constructor<?> constructor = Stream.of(type.getDeclaredConstructors())
                .filter(candidate -> !Modifier.isPrivate(candidate.getModifiers()) && !candidate.isSynthetic())
                .filter(candidate -> Stream.of(candidate.getParameterTypes()).allMatch(AdapterClass::injectable))
                .max(Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
                        .thenComparing(Constructor::toString))
                .orElseThrow(() -> Inputs.unusable("needs a constructor that takes nothing, or only Outputs and"
                        + " VirtualTime (also as a Clock or an executor). A nested class must be static."));
        constructor.setAccessible(true);
        return constructor;
    }

    private static boolean injectable(Class<?> type) {
        return type == Outputs.class || (type != Object.class && type.isAssignableFrom(VirtualTime.class));
    }

    /** A door's {@code close} is an input, and no way to clean up. */
    private static Optional<Method> closer(Class<?> type) {
        Optional<Method> closer = Stream.of(type.getMethods())
                .filter(method -> method.getName().equals("close") && method.getParameterCount() == 0)
                .filter(method -> !method.isAnnotationPresent(Input.class))
                .findFirst();
        closer.ifPresent(method -> method.setAccessible(true));
        return closer;
    }
}
