package dev.surmise.testgen;

import dev.surmise.core.BadInputException;
import dev.surmise.testgen.internal.listing.Listing;
import dev.surmise.testgen.internal.listing.Outline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Turns the names that a user gives into classes to test. It reads class files, and runs none of their code. */
public final class Targets {
    private final Listing listing;
    private final Predicate<Path> own;
    private final Map<String, Target> found = new TreeMap<>();

    private Targets(List<Path> classpath, Predicate<Path> own) {
        listing = new Listing(classpath);
        this.own = own;
    }

    /**
     * The classes, each once and sorted by name. A package stands for the top-level classes in and below it that have
     * code of their own, and are not tests.
     *
     * @param names each a class, {@code Class#method} or a package
     * @param own the entries that hold the user's own code. A package is looked for in the others only if these lack it.
     */
    public static List<Target> find(List<String> names, List<Path> classpath, Predicate<Path> own)
            throws BadInputException {
        Targets targets = new Targets(classpath, own);
        for (String name : names) {
            targets.add(name);
        }
        return List.copyOf(targets.found.values());
    }

    /** Those of the binary names that a package does not stand for. */
    public static List<String> notWorthTesting(List<String> classNames, List<Path> classpath) throws BadInputException {
        Listing listing = new Listing(classpath);
        List<String> unworthy = new ArrayList<>();
        for (String name : classNames) {
            if (listing.binaryName(name).isPresent() && !listing.outline(name).isWorthTesting()) {
                unworthy.add(name);
            }
        }
        return unworthy;
    }

    private void add(String text) throws BadInputException {
        String[] parts = text.split("#", 2);
        Optional<String> className = listing.binaryName(parts[0]);
        if (className.isPresent()) {
            Outline outline = listing.outline(className.get());
            add(outline, parts.length == 1 ? Set.of() : Set.of(method(outline, parts[1])), true);
        } else if (parts.length == 1) {
            addPackage(text);
        } else {
            throw unknown("class", parts[0]);
        }
    }

    private void addPackage(String name) throws BadInputException {
        List<String> classes = listing.below(name, own);
        if (classes.isEmpty()) {
            classes = listing.below(name, entry -> true);
        }
        if (classes.isEmpty()) {
            throw unknown("class or package", name);
        }
        boolean any = false;
        for (String className : classes) {
            Outline outline = listing.outline(className);
            if (outline.isWorthTesting()) {
                add(outline, Set.of(), false);
                any = true;
            }
        }
        if (!any) {
            throw new BadInputException(
                    "nothing-to-test", "The package " + name + " has only tests, and types without code of their own.");
        }
    }

    private void add(Outline outline, Set<String> methods, boolean named) {
        Target earlier = found.get(outline.name());
        Set<String> all = new HashSet<>(methods);
        if (earlier != null) {
            all.addAll(earlier.methods());
            if (earlier.methods().isEmpty() || methods.isEmpty()) {
                all.clear();
            }
        }
        boolean everNamed = named || (earlier != null && earlier.named());
        found.put(
                outline.name(),
                new Target(outline.name(), all, everNamed, outline.entry(), outline.source(), outline.branches()));
    }

    private static String method(Outline outline, String name) throws BadInputException {
        String simpleName = outline.name().replaceFirst(".*[.$](?=.)", "");
        String inClassFile = name.equals(simpleName) ? "<init>" : name;
        if (outline.methods().contains(inClassFile)) {
            return inClassFile;
        }
        List<String> known = outline.methods().stream()
                .map(method -> method.equals("<init>") ? simpleName : method)
                .toList();
        throw new BadInputException(
                "method-not-found",
                outline.name() + " has no code for a method '" + name + "'."
                        + (known.isEmpty() ? "" : " It has: " + String.join(", ", known) + "."));
    }

    private BadInputException unknown(String what, String name) {
        return new BadInputException(
                "class-not-found",
                "There is no " + what + " '" + name + "' on the class path."
                        + listing.meant(name)
                                .map(it -> " Did you mean " + it + "?")
                                .orElse(""));
    }
}
