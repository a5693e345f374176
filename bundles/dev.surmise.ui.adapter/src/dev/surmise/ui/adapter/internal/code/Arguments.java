package dev.surmise.ui.adapter.internal.code;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ITypeBinding;

/** Makes up the arguments of a call. */
final class Arguments {
    private Arguments() {}

    static boolean canMake(Operation operation, String packageName) {
        Body trial = Body.scratch(packageName);
        of(operation, Map.of(), trial, 0);
        return trial.complete();
    }

    /** How many inputs a parameter of this type gives, or 0 if it gets a constant. */
    static int choices(ITypeBinding type) {
        if (Types.is(type, boolean.class, Boolean.class)) {
            return 2;
        }
        return type.isEnum() && !Constants.isUnit(type) ? Types.constants(type).size() : 0;
    }

    /**
     * The list, with its parentheses.
     *
     * @param given variables for some of the parameters, by index
     * @param depth how many constructions are around this call
     */
    static String of(Operation operation, Map<Integer, String> given, Body body, int depth) {
        body.calls(operation.method());
        List<Operation.Parameter> parameters = operation.parameters();
        List<String> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            Operation.Parameter parameter = parameters.get(i);
            boolean last = i == parameters.size() - 1;
            boolean counted = !last && Constants.isUnit(parameters.get(i + 1).type());
            ITypeBinding type = parameter.type();
            if (last && operation.method().isVarargs() && !parameter.contested()) {
                type = type.getComponentType();
            }
            String argument = given.containsKey(i) ? given.get(i) : value(type, parameter.name(), counted, body, depth);
            arguments.add(
                    parameter.contested() && !given.containsKey(i) ? exactly(type, argument, body.imports) : argument);
        }
        return "(" + String.join(", ", arguments) + ")";
    }

    /** A value whose making calls none of the user's code. */
    static Optional<String> constant(ITypeBinding type, String name, Body body) {
        if (!body.imports.visible(type)) {
            return Optional.empty();
        }
        if (type.isArray()) {
            String element = body.imports.raw(type.getElementType());
            int length = type.getComponentType().isPrimitive() ? 2 : 0;
            return Optional.of("new " + element + "[" + length + "]" + "[]".repeat(type.getDimensions() - 1));
        }
        return Constants.number(type, name, false)
                .or(() -> Constants.object(type, name, body))
                .or(() ->
                        Types.constants(type).stream().findFirst().map(first -> body.imports.raw(type) + "." + first));
    }

    /** Casts the argument unless it has the type already, so that the right overload is called. */
    private static String exactly(ITypeBinding type, String argument, Imports imports) {
        if (type.isPrimitive()
                || type.isArray()
                || Types.is(type, String.class, Instant.class)
                || !imports.visible(type)
                || Pattern.compile("(new )?([\\w.]+\\.)?"
                                + Pattern.quote(type.getErasure().getName()) + "[.<(]")
                        .matcher(argument)
                        .lookingAt()) {
            return argument;
        }
        // A cast gives a diamond nothing to infer from.
        String typed = argument.endsWith("<>()") && type.isParameterizedType()
                ? argument.replace(
                        "<>",
                        Stream.of(type.getTypeArguments())
                                .map(it -> imports.of(Types.bound(it)))
                                .collect(Collectors.joining(", ", "<", ">")))
                : argument;
        return "(" + imports.of(type) + ") " + typed;
    }

    private static String value(ITypeBinding declared, String name, boolean counted, Body body, int depth) {
        ITypeBinding type = Types.bound(declared);
        boolean impossible = declared.isWildcardType() || declared.isCapture() || !body.imports.visible(type);
        return impossible
                ? body.missing(type)
                : Constants.number(type, name, counted)
                        .or(() -> constant(type, name, body))
                        .or(() -> Callbacks.of(type, name, body))
                        .or(() -> Construction.ofArgument(type, body, depth + 1))
                        .orElseGet(() -> body.missing(type));
    }
}
