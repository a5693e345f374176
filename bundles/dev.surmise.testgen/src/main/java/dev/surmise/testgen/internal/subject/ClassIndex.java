package dev.surmise.testgen.internal.subject;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/** The classes of a class path, by their files. An entry is only read when something in it is asked for. */
public final class ClassIndex {
    private final List<Path> entries;
    private final Map<Path, Map<String, byte[]>> files = new HashMap<>();
    private final Map<Path, Map<String, List<String>>> children = new HashMap<>();
    private final Map<Path, Path> roots = new HashMap<>();

    public ClassIndex(List<Path> entries) {
        this.entries = entries.stream().filter(Files::exists).toList();
    }

    public List<Path> entries() {
        return entries;
    }

    /** The class files of the first entry that has a class, by binary name and in its order. Empty if none has. */
    public Map<String, byte[]> beside(String name) {
        return entryOf(name).map(this::files).orElse(Map.of());
    }

    /** The names of a class's subtypes, direct or not, in the entries of some classes. */
    public List<String> subtypes(String name, List<String> near) {
        List<Path> searched =
                near.stream().flatMap(it -> entryOf(it).stream()).distinct().toList();
        Set<String> found = new LinkedHashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(name));
        while (!open.isEmpty()) {
            String parent = open.remove();
            for (Path entry : searched) {
                children(entry).getOrDefault(parent, List.of()).stream()
                        .filter(found::add)
                        .forEach(open::add);
            }
        }
        return List.copyOf(found);
    }

    private Optional<Path> entryOf(String name) {
        String file = name.replace('.', '/') + ".class";
        return entries.stream()
                .filter(entry -> Files.exists(root(entry).resolve(file)))
                .findFirst();
    }

    /** A jar stays open, as it does in the class loader. */
    private Path root(Path entry) {
        return roots.computeIfAbsent(entry, unused -> {
            try {
                FileSystem jar = Files.isDirectory(entry) ? null : FileSystems.newFileSystem(entry);
                return jar == null ? entry : jar.getPath("/");
            } catch (IOException | ProviderNotFoundException noJar) {
                // The JVM skips such an entry too.
                return entry;
            }
        });
    }

    private Map<String, byte[]> files(Path entry) {
        return files.computeIfAbsent(entry, unused -> {
            Path root = root(entry);
            Map<String, byte[]> found = new TreeMap<>();
            try (Stream<Path> all = Files.walk(root)) {
                for (Path file :
                        all.filter(it -> it.toString().endsWith(".class")).toList()) {
                    String name = root.relativize(file).toString().replaceAll("[/\\\\]", ".");
                    if (!name.contains("-")) {
                        found.put(name.substring(0, name.length() - ".class".length()), Files.readAllBytes(file));
                    }
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return found;
        });
    }

    private Map<String, List<String>> children(Path entry) {
        return children.computeIfAbsent(entry, unused -> {
            Map<String, List<String>> byParent = new HashMap<>();
            files(entry).forEach((name, bytes) -> {
                ClassReader header = new ClassReader(bytes);
                Stream.concat(Stream.ofNullable(header.getSuperName()), Stream.of(header.getInterfaces()))
                        .forEach(parent -> byParent.computeIfAbsent(parent.replace('/', '.'), it -> new ArrayList<>())
                                .add(name));
            });
            return byParent;
        });
    }
}
