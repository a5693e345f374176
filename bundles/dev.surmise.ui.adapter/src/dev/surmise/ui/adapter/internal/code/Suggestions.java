package dev.surmise.ui.adapter.internal.code;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Which methods a person would pick as inputs. Each input more makes learning slower. */
public final class Suggestions {
    private static final int MOST = 8;
    private static final Pattern SETTER = Pattern.compile("(set|with)\\p{Lu}.*");
    private static final Pattern GETTER = Pattern.compile("(get|to|as)\\p{Lu}.*");
    private static final Pattern REGISTRATION = Pattern.compile("(add|set|on|register|subscribe)(\\p{Lu}.*)?");

    private Suggestions() {}

    public static List<Operation> inputs(Subject subject) {
        List<Operation> callable = subject.operations().stream()
                .filter(operation -> !operation.method().isDeprecated() && !closes(operation))
                .filter(operation -> Types.isJdk(subject.type())
                        || !Types.isJdk(operation.method().getDeclaringClass()))
                .filter(operation ->
                        Arguments.canMake(operation, subject.type().getPackage().getName()))
                .toList();
        List<Operation> actions =
                callable.stream().filter(Suggestions::isAction).toList();
        Map<String, Operation> simplest = (actions.isEmpty() ? callable : actions)
                .stream()
                        .collect(Collectors.toMap(
                                Operation::name,
                                operation -> operation,
                                BinaryOperator.minBy(Comparator.comparingInt(Operation::arity)),
                                LinkedHashMap::new));
        return simplest.values().stream().limit(MOST).toList();
    }

    /** Whether it takes a listener, such as {@code addListener} or {@code onChange}. */
    static boolean registers(Operation operation) {
        return operation.arity() == 1
                && !Types.isStatic(operation.method())
                && REGISTRATION.matcher(operation.name()).matches()
                && Callbacks.isListener(operation.method().getParameterTypes()[0]);
    }

    /** A door's {@code close} is an input, but a resource's cleans up. */
    static boolean closes(Operation operation) {
        return operation.name().equals("close")
                && operation.arity() == 0
                && Types.isA(operation.owner(), AutoCloseable.class);
    }

    private static boolean isAction(Operation operation) {
        boolean fetches = GETTER.matcher(operation.name()).matches()
                && operation.arity() == 0
                && !Results.isSmall(operation.method().getReturnType());
        boolean configures = SETTER.matcher(operation.name()).matches()
                && !operation.parameters().stream().allMatch(parameter -> Arguments.choices(parameter.type()) > 0);
        boolean forgets = operation.name().matches("(remove|unregister|unsubscribe).*")
                && operation.parameters().stream().anyMatch(parameter -> Callbacks.isListener(parameter.type()));
        return !Types.isStatic(operation.method()) && !fetches && !configures && !forgets && !registers(operation);
    }
}
