package dev.surmise.contracts.internal.exploring;

import dev.surmise.core.BadInputException;
import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the methods of a class by the names that a user gives. */
record Naming(Class<?> type, Collection<Operation> callable) {
    /** Varargs may be named as an array. */
    static String spelling(Operation operation) {
        return operation.spelling().replace("...", "[]");
    }

    /** It passes over what {@link #isUncallable}, as long as something is left. */
    List<Operation> select(List<String> names) throws BadInputException {
        Set<Operation> chosen = new LinkedHashSet<>();
        for (String name : names) {
            List<Operation> fitting = fitting(name, callable.stream());
            if (fitting.isEmpty() && !isPublic(name)) {
                throw notFound(name);
            }
            chosen.addAll(fitting);
        }
        if (chosen.isEmpty() && !names.isEmpty()) {
            throw notFound(names.get(0));
        }
        return List.copyOf(chosen);
    }

    /** Whether the class has such a public method, but no test can call it, as one that the JDK got after Java 8. */
    boolean isUncallable(String name) {
        return fitting(name, callable.stream()).isEmpty() && isPublic(name);
    }

    private boolean isPublic(String name) {
        try {
            Stream<Operation> all =
                    Stream.of(type.getMethods()).map(it -> new Operation(it, List.of(), JavaType.OBJECT));
            return !fitting(name, all).isEmpty();
        } catch (LinkageError missingClass) {
            return false;
        }
    }

    private static List<Operation> fitting(String name, Stream<Operation> operations) {
        String plain = plain(name);
        return operations
                .filter(it -> spelling(it).equals(plain) || spelling(it).startsWith(plain + "("))
                .toList();
    }

    private static String plain(String name) {
        return name.replace("...", "[]").replaceAll("\\s|[\\w$.]*\\.", "");
    }

    private BadInputException notFound(String name) {
        String stem = plain(name).replaceFirst("\\(.*", "(");
        List<String> overloads = callable.stream()
                .map(Naming::spelling)
                .filter(it -> it.startsWith(stem))
                .toList();
        Stream<String> known = name.contains("(") && !overloads.isEmpty()
                ? overloads.stream()
                : callable.stream().map(Operation::sourceName).distinct();
        return new BadInputException(
                "method-not-found",
                type.getName() + " has no method '" + name + "' that a test can call."
                        + (callable.isEmpty() ? "" : known.collect(Collectors.joining(", ", " It has: ", "."))));
    }
}
