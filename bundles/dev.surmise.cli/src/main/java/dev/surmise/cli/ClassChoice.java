package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.testgen.Target;
import dev.surmise.testgen.Targets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A class that the user has named, which may be one of the JDK.
 *
 * @param methods each a name, perhaps with its parameter types, or none for all
 */
record ClassChoice(String className, List<String> methods) {
    private static final String COMMA_OUTSIDE_BRACKETS = ",(?![^(]*\\))";

    /** Reads {@code CLASS} or {@code CLASS#METHOD}. */
    static ClassChoice parse(String text) throws Refusal {
        String[] parts = text.split("#", 2);
        if (parts[0].isBlank()) {
            throw Refusal.of("Expected a class such as com.acme.Stack, but found '" + text + "'.");
        }
        ClassChoice choice = new ClassChoice(parts[0], parts.length == 1 ? List.of() : methods(parts[1]));
        if (parts[0].startsWith("java.") && !choice.isInJdk()) {
            throw Refusal.of("The JDK has no class '" + parts[0] + "'.");
        }
        return choice;
    }

    /** Reads a list such as {@code clear,add(int, Object)}. */
    static List<String> methods(String text) throws Refusal {
        List<String> methods =
                List.of(text.replaceAll("\\s*([(),])\\s*", "$1").strip().split(COMMA_OUTSIDE_BRACKETS, -1));
        if (!methods.stream().allMatch(method -> method.matches("[^(),\\s]+(\\([^()\\s]*\\))?"))) {
            throw Refusal.of("Expected a method such as add or add(int,Object), but found '" + text + "'.");
        }
        return methods;
    }

    /** Each class once, with its binary name, in the order given. */
    static List<ClassChoice> resolve(List<ClassChoice> choices, List<Path> classpath) throws Refusal {
        Map<String, ClassChoice> resolved = new LinkedHashMap<>();
        for (ClassChoice choice : choices) {
            String name = choice.binaryName(classpath);
            resolved.merge(name, new ClassChoice(name, choice.methods), ClassChoice::with);
        }
        return new ArrayList<>(resolved.values());
    }

    boolean isInJdk() {
        return inJdk(className).isPresent();
    }

    private ClassChoice with(ClassChoice other) {
        return new ClassChoice(
                className,
                methods.isEmpty() || other.methods.isEmpty()
                        ? List.of()
                        : Stream.concat(methods.stream(), other.methods.stream())
                                .distinct()
                                .toList());
    }

    private String binaryName(List<Path> classpath) throws Refusal {
        Optional<String> inJdk = inJdk(className);
        if (inJdk.isPresent()) {
            return inJdk.get();
        }
        try {
            Target first = Targets.find(List.of(className), classpath, Files::isDirectory)
                    .get(0);
            if (!first.named()) {
                throw Refusal.of(className + " is a package. Name its classes, such as " + first.className() + ".");
            }
            return first.className();
        } catch (BadInputException e) {
            throw Refusal.of(String.valueOf(e.getMessage()));
        }
    }

    /** The binary name has a {@code $} where the user may have put a dot. */
    private static Optional<String> inJdk(String name) {
        if (!name.contains("/")
                && ClassLoader.getPlatformClassLoader().getResource(name.replace('.', '/') + ".class") != null) {
            return Optional.of(name);
        }
        int dot = name.lastIndexOf('.');
        return dot < 0 ? Optional.empty() : inJdk(name.substring(0, dot) + '$' + name.substring(dot + 1));
    }
}
