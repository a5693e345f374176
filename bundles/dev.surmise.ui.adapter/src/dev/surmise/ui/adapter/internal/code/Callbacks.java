package dev.surmise.ui.adapter.internal.code;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.Modifier;

/** Lambdas and listeners that show each call as an output. */
final class Callbacks {
    private Callbacks() {}

    /** An interface that is only told things. */
    static boolean isListener(ITypeBinding type) {
        List<IMethodBinding> events = type.isInterface() && !Constants.isVirtualTime(type) ? events(type) : List.of();
        return !events.isEmpty() && events.stream().allMatch(event -> Types.is(event.getReturnType(), void.class));
    }

    static Optional<String> of(ITypeBinding type, String name, Body body) {
        if (!type.isInterface() || Modifier.isSealed(type.getErasure().getModifiers())) {
            return Optional.empty();
        }
        IMethodBinding function = type.getFunctionalInterfaceMethod();
        if (function != null && !function.isGenericMethod()) {
            boolean telling = !Types.isJdk(function.getDeclaringClass())
                    && name.matches("(?i).*(listener|callback|handler|observer)");
            return lambda(function, telling ? function.getName() : name, body);
        }
        boolean writable = Stream.of(type.getTypeArguments()).noneMatch(ITypeBinding::isWildcardType)
                && events(type).stream()
                        .allMatch(event -> !event.isGenericMethod()
                                && Stream.of(event.getParameterTypes()).allMatch(body.imports::visible));
        return isListener(type) && writable ? Optional.of(listener(type, body)) : Optional.empty();
    }

    private static Optional<String> lambda(IMethodBinding function, String event, Body body) {
        Names names = body.names.nested();
        List<String> parameters = Stream.of(function.getParameterTypes())
                .map(type -> names.fresh(Names.of(Types.bound(type))))
                .toList();
        String head = (parameters.size() == 1 ? parameters.get(0) : "(" + String.join(", ", parameters) + ")") + " -> ";
        ITypeBinding result = Types.bound(function.getReturnType());
        if (Types.is(result, void.class)) {
            return Optional.of(head + emit(event, function, parameters, body));
        }
        Optional<String> value = Types.is(result, Void.class)
                ? Optional.of("null")
                : Types.is(result, boolean.class, Boolean.class)
                        ? Optional.of("true")
                        : Arguments.constant(result, "", body);
        return value.map(text -> head + "{\n" + emit(event, function, parameters, body) + ";\nreturn " + text + ";\n}");
    }

    private static String listener(ITypeBinding type, Body body) {
        List<String> methods = new ArrayList<>();
        for (IMethodBinding event : events(type)) {
            Names names = body.names.nested();
            List<String> parameters = new ArrayList<>();
            List<String> declarations = new ArrayList<>();
            for (Operation.Parameter parameter : new Operation(type, event).parameters()) {
                String name = names.fresh(parameter.name());
                parameters.add(name);
                declarations.add(body.imports.of(parameter.type()) + " " + name);
            }
            methods.add("@Override\npublic void %s(%s) {\n%s;\n}\n"
                    .formatted(
                            event.getName(),
                            String.join(", ", declarations),
                            emit(event.getName(), event, parameters, body)));
        }
        return "new " + body.imports.of(type) + "() {\n" + String.join("\n", methods) + "}";
    }

    private static String emit(String event, IMethodBinding method, List<String> parameters, Body body) {
        String values = IntStream.range(0, parameters.size())
                .filter(i -> Results.isSmall(Types.bound(method.getParameterTypes()[i])))
                .mapToObj(parameters::get)
                .collect(Collectors.joining(" + \"_\" + "));
        return body.use(Body.OUTPUTS) + ".emit(\"" + event + (values.isEmpty() ? "\"" : "_\" + " + values) + ")";
    }

    /** The methods that must be written, or all if each has a default. */
    private static List<IMethodBinding> events(ITypeBinding type) {
        List<IMethodBinding> all = Types.methods(type).stream()
                .filter(method -> !Types.isStatic(method))
                .sorted(Comparator.comparingInt(method -> new Operation(type, method).position()))
                .toList();
        List<IMethodBinding> required = all.stream()
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .toList();
        return required.isEmpty() ? all : required;
    }
}
