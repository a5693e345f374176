package dev.surmise.testgen.internal.execution;

import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.runtime.Meter;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the objects that groups and stubs stand for. */
final class Composites {
    private static final ClassValue<List<Method>> ANSWERING = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            return Value.Stub.answering(type);
        }
    };

    private Composites() {}

    @SuppressWarnings("unchecked") // A group's parts have its element types.
    static Object group(Class<?> type, List<@Nullable Object> parts) throws ReflectiveOperationException {
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), parts.size());
            for (int i = 0; i < parts.size(); i++) {
                Array.set(array, i, parts.get(i));
            }
            return array;
        }
        Object group = type.getConstructor().newInstance();
        if (group instanceof Map<?, ?>) {
            for (int i = 0; i < parts.size(); i += 2) {
                ((Map<@Nullable Object, @Nullable Object>) group).put(parts.get(i), parts.get(i + 1));
            }
        } else {
            ((Collection<@Nullable Object>) group).addAll(parts);
        }
        return group;
    }

    static Object stub(Class<?> type, List<@Nullable Object> answers) {
        List<Method> answering = ANSWERING.get(type);
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (stub, method, arguments) -> {
            Meter.step();
            if (method.isDefault()) {
                // InvocationHandler.invokeDefault refuses an interface that this class cannot see.
                return Modifier.isPublic(type.getModifiers())
                        ? InvocationHandler.invokeDefault(stub, method, arguments)
                        : MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                                .unreflectSpecial(method, type)
                                .bindTo(stub)
                                .invokeWithArguments(arguments);
            } else if (method.getDeclaringClass() != Object.class) {
                return answering.contains(method) ? answers.get(answering.indexOf(method)) : null;
            }
            return switch (method.getName()) {
                case "equals" -> stub == arguments[0];
                case "hashCode" -> System.identityHashCode(stub);
                default -> "stub@" + System.identityHashCode(stub);
            };
        });
    }
}
