package dev.surmise.traces.internal.reading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns {@code com/acme/Stack.push.(Ljava/lang/Object;)V} into {@code push}, as far as events stay apart. */
public final class MethodNames {
    private static final String TYPE = "\\[*+(?:[BCDFIJSZ]|L[^;()\\s]++;)";
    private static final Map<Character, String> PRIMITIVES = Map.of(
            'B', "byte", 'C', "char", 'D', "double", 'F', "float", 'I', "int", 'J', "long", 'S', "short", 'Z',
            "boolean");

    private MethodNames() {}

    /** Compiled only for a file that has a parenthesis. */
    private static final class Patterns {
        static final Pattern METHOD =
                Pattern.compile("(?:([^\\s(),]+)[.#:])?([\\p{L}\\p{N}_$]+|<init>|<clinit>)[.:]?\\(((?:" + TYPE
                        + ")*+)\\)(?:V|" + TYPE + ")");
        static final Pattern PARAMETER = Pattern.compile(TYPE);
    }

    static boolean isDescriptor(String name) {
        return name.indexOf('(') >= 0 && Patterns.METHOD.matcher(name).matches();
    }

    /** Each event gets the shortest of its names that no other one has, unless a longer one is known. */
    public static List<String> shorten(List<String> events, Set<String> known) {
        List<List<String>> choices = new ArrayList<>();
        Map<String, Integer> claims = new HashMap<>();
        for (String event : events) {
            List<String> names = names(event);
            choices.add(names);
            for (String name : names) {
                claims.put(name, claims.getOrDefault(name, 0) + 1);
            }
        }
        List<String> chosen = new ArrayList<>();
        for (List<String> names : choices) {
            String full = names.get(names.size() - 1);
            chosen.add(
                    names.size() == 1
                            ? full
                            : Stream.concat(names.stream().filter(known::contains), names.stream())
                                    .filter(name -> Objects.equals(claims.get(name), 1))
                                    .findFirst()
                                    .orElse(full));
        }
        return chosen;
    }

    /** The shortest first, and last the event as it is. */
    private static List<String> names(String event) {
        Matcher method = event.indexOf('(') < 0 ? null : Patterns.METHOD.matcher(event);
        if (method == null || !method.matches()) {
            return List.of(event);
        }
        String name = method.group(2).equals("<init>") ? "new" : method.group(2);
        String owner = method.group(1) == null ? "" : simple(method.group(1).replaceAll(":+$", "")) + ".";
        String parameters = Patterns.PARAMETER
                .matcher(method.group(3))
                .results()
                .map(type -> typeName(type.group()))
                .collect(Collectors.joining(",", "(", ")"));
        return Stream.of(name, owner + name, name + parameters, owner + name + parameters, event)
                .distinct()
                .toList();
    }

    private static String typeName(String type) {
        if (type.startsWith("[")) {
            return typeName(type.substring(1)) + "[]";
        }
        return PRIMITIVES.getOrDefault(
                type.charAt(0), type.length() == 1 ? type : simple(type.substring(1, type.length() - 1)));
    }

    private static String simple(String className) {
        return className.substring(Math.max(className.lastIndexOf('/'), className.lastIndexOf('.')) + 1);
    }
}
