package dev.surmise.testgen.internal.listing;

import dev.surmise.core.BadInputException;
import dev.surmise.core.IoReason;
import dev.surmise.worker.internal.project.ClassFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The names of all classes on a class path, each with the first entry that has it. */
public final class Listing {
    private final NavigableMap<String, Path> entries = new TreeMap<>();

    public Listing(List<Path> classpath) {
        classpath.forEach(entry -> ClassFiles.classes(entry).forEach(name -> entries.putIfAbsent(name, entry)));
    }

    /** It has a {@code $} where the user may have put a dot. */
    public Optional<String> binaryName(String name) {
        if (entries.containsKey(name)) {
            return Optional.of(name);
        }
        int dot = name.lastIndexOf('.');
        return dot < 0 ? Optional.empty() : binaryName(name.substring(0, dot) + '$' + name.substring(dot + 1));
    }

    /** The classes in a package and the packages below it. */
    public List<String> below(String packageName, Predicate<Path> searched) {
        return startingWith(packageName + ".").entrySet().stream()
                .filter(it -> searched.test(it.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The class or package that a name without its package, a file's path or a wildcard may stand for. */
    public Optional<String> meant(String name) {
        String dotted =
                name.replaceFirst("(\\.java|\\.class|\\.\\*|[./\\\\])$", "").replaceAll("[/\\\\]", ".");
        for (String rest = dotted; !rest.isEmpty(); rest = rest.replaceFirst("[^.]*\\.?", "")) {
            if (entries.containsKey(rest) || !startingWith(rest + ".").isEmpty()) {
                return Optional.of(rest);
            }
        }
        String simple = dotted.substring(dotted.lastIndexOf('.') + 1);
        return entries.keySet().stream()
                .map(it -> it.replace('$', '.'))
                .filter(it -> it.substring(it.lastIndexOf('.') + 1).equalsIgnoreCase(simple))
                .findFirst();
    }

    public Outline outline(String name) throws BadInputException {
        Path entry = Objects.requireNonNull(entries.get(name));
        Outline outline = new Outline(name, entry);
        List<String> family = Stream.concat(Stream.of(name), startingWith(name + "$").keySet().stream())
                .toList();
        for (String member : family) {
            try {
                Optional<byte[]> classFile = Entries.read(entry, ClassFiles.fileOf(member));
                classFile.ifPresent(outline::read);
            } catch (IOException e) {
                throw new BadInputException(
                        "class-unreadable", "Cannot read " + member + " in " + entry + ". " + IoReason.of(e) + ".");
            }
        }
        return outline;
    }

    private Map<String, Path> startingWith(String prefix) {
        return entries.subMap(prefix, prefix + Character.MAX_VALUE);
    }
}
