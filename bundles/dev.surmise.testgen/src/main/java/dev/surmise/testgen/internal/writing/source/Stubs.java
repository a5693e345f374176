package dev.surmise.testgen.internal.writing.source;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Value;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.TypeVariable;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Stubs as source: a lambda where one will do, or else an anonymous class. */
final class Stubs {
    private Stubs() {}

    static boolean isLambda(JavaType type) {
        List<Method> methods = Value.Stub.methods(type.raw());
        return methods.size() == 1 && methods.get(0).getTypeParameters().length == 0;
    }

    static String of(Value.Stub stub, Imports imports, Function<Value, String> expression) {
        List<Method> methods = Value.Stub.methods(stub.type().raw());
        if (isLambda(stub.type())) {
            List<String> names = parameterNames(methods.get(0));
            return (names.size() == 1 ? names.get(0) : "(" + String.join(", ", names) + ")") + " -> "
                    + (stub.parts().isEmpty()
                            ? "{}"
                            : expression.apply(stub.parts().get(0)));
        }
        JavaType type = stub.type().concrete();
        return "new " + imports.of(type) + "() " + body(type, methods, stub.parts(), imports, expression);
    }

    /** The names of the fields that hide a test's variables, within a subclass. */
    static List<String> hiddenNames(Class<?> parent) {
        return Stream.<Class<?>>iterate(parent, Objects::nonNull, Class::getSuperclass)
                .flatMap(owner -> Stream.concat(Stream.of(owner.getDeclaredFields()), Stream.of(owner.getFields())))
                .map(Field::getName)
                .toList();
    }

    /** That of an anonymous class, with its braces. The methods that are not void return the answers in turn. */
    static String body(
            JavaType type,
            List<Method> methods,
            List<Value> answers,
            Imports imports,
            Function<Value, String> expression) {
        Iterator<Value> answer = answers.iterator();
        Map<String, String> bySignature = new LinkedHashMap<>();
        for (Method method : methods) {
            String body = method.getReturnType() != void.class
                    ? "{\n        return " + expression.apply(answer.next()) + ";\n    }"
                    : "{}";
            List<String> names = parameterNames(method);
            Map<TypeVariable<?>, JavaType> bindings = type.bindings();
            // A generic method is overridden by its erasure.
            boolean erased = method.getTypeParameters().length > 0;
            List<String> parameters = IntStream.range(0, names.size())
                    .mapToObj(i -> (erased
                                    ? imports.of(method.getParameterTypes()[i])
                                    : imports.exact(JavaType.of(method.getGenericParameterTypes()[i], bindings)))
                            + " " + names.get(i))
                    .toList();
            String signature = method.getName() + Layout.list("(", parameters, ")");
            String result = erased
                    ? imports.of(method.getReturnType())
                    : imports.exact(JavaType.of(method.getGenericReturnType(), bindings));
            bySignature.putIfAbsent(
                    signature,
                    "\n    @" + imports.of(Override.class) + "\n    public " + result + " " + signature + " " + body);
        }
        return "{" + String.join("\n", bySignature.values()) + (methods.isEmpty() ? "}" : "\n}");
    }

    /** Single letters, which no variable has. */
    private static List<String> parameterNames(Method method) {
        return IntStream.range(0, method.getParameterCount())
                .mapToObj(i -> String.valueOf((char) ('a' + i % 26)) + (i < 26 ? "" : i))
                .toList();
    }
}
