package dev.surmise.testgen.internal.writing.source;

import dev.surmise.testgen.internal.model.JavaType;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The names by which one source file refers to types. The first type to ask for a simple name gets it. */
final class Imports {
    private final Place place;
    private final Map<String, String> bySimpleName = new HashMap<>();
    private final Set<String> types = new TreeSet<>();
    private final Set<String> assertions = new TreeSet<>();

    Imports(Place place, String ownName) {
        this.place = place;
        bySimpleName.put(ownName, "");
    }

    String of(JavaType type) {
        String name = type.raw().isArray() ? of(type.component()) + "[]" : of(type.raw()) + arguments(type);
        return switch (type.variance()) {
            case EXACT -> name;
            case EXTENDS -> type.raw() == Object.class ? "?" : "? extends " + name;
            case SUPER -> "? super " + name;
        };
    }

    /** As the type of a variable or a cast. */
    String exact(JavaType type) {
        return of(type.with(JavaType.Variance.EXACT));
    }

    String arguments(JavaType type) {
        return type.arguments().isEmpty()
                ? ""
                : type.arguments().stream().map(this::of).collect(Collectors.joining(", ", "<", ">"));
    }

    String of(Class<?> type) {
        if (type.isArray()) {
            return of(type.getComponentType()) + "[]";
        } else if (type.isPrimitive()) {
            return type.getName();
        }
        Class<?> outer = type.getEnclosingClass();
        return outer == null ? of(type.getName()) : of(outer) + "." + type.getSimpleName();
    }

    /** A top-level type, by its full name. */
    String of(String name) {
        int dot = name.lastIndexOf('.');
        String simple = name.substring(dot + 1);
        String home = name.substring(0, Math.max(dot, 0));
        if (!bySimpleName.containsKey(simple)) {
            bySimpleName.put(simple, name);
            if (!home.equals(place.packageName()) && (!home.equals("java.lang") || place.hasClass(simple))) {
                types.add(name);
            }
        }
        return name.equals(bySimpleName.get(simple)) ? simple : name;
    }

    String assertion(String name) {
        assertions.add(name);
        return name;
    }

    String declarations() {
        String statics = assertions.stream()
                .map(name -> "import static org.junit.jupiter.api.Assertions." + name + ";\n")
                .collect(Collectors.joining());
        return (statics.isEmpty() ? "" : statics + "\n")
                + types.stream().map(name -> "import " + name + ";\n").collect(Collectors.joining());
    }
}
