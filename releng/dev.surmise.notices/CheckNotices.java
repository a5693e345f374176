import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * Fails if a ZIP, or a jar in it, ships a library that its notices leave out. The arguments are the local Maven
 * repository and the ZIP. Packaging renames jars and changes their manifests, so a library is known by its classes.
 */
final class CheckNotices {
    private static final String LIST = "THIRD-PARTY.txt";
    private static final Pattern COORDINATES = Pattern.compile("(?m)^  ([\\w.-]+):([\\w.-]+):([\\w.-]+)$");
    private static final Pattern TEXT = Pattern.compile("see (LICENSE|licenses/\\S+)");

    private final Path repository;
    private final Map<Path, Map<String, Integer>> known = new HashMap<>();
    private final List<String> problems = new ArrayList<>();

    private CheckNotices(Path repository) {
        this.repository = repository;
    }

    public static void main(String[] args) throws IOException {
        CheckNotices check = new CheckNotices(Path.of(args[0]));
        check.checkPackage(args[1], unzip(Files.readAllBytes(Path.of(args[1]))));
        check.problems.forEach(System.err::println);
        System.exit(check.problems.isEmpty() ? 0 : 1);
    }

    private void checkPackage(String name, Map<String, byte[]> files) throws IOException {
        Set<Map<String, Integer>> listed = listedLibraries(name, files);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            if (!file.getKey().endsWith(".jar")) {
                continue;
            }
            Map<String, byte[]> content = unzip(file.getValue());
            Map<String, Integer> classes = foreignClasses(content);
            if (!classes.isEmpty() && !listed.contains(classes)) {
                problems.add(name + ": " + LIST + " leaves out " + file.getKey());
            }
            if (content.keySet().stream().anyMatch(inner -> inner.endsWith(".jar"))) {
                checkPackage(name + "!" + file.getKey(), content);
            }
        }
    }

    private Set<Map<String, Integer>> listedLibraries(String name, Map<String, byte[]> files) throws IOException {
        Set<Map<String, Integer>> libraries = new HashSet<>();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            String path = file.getKey();
            if (path.startsWith("features/") && path.endsWith(".jar")) {
                // The notices of an update site are in its feature.
                libraries.addAll(listedLibraries(name + "!" + path, unzip(file.getValue())));
            } else if (path.endsWith(LIST)) {
                String list = new String(file.getValue(), StandardCharsets.UTF_8);
                String folder = path.substring(0, path.length() - LIST.length());
                TEXT.matcher(list)
                        .results()
                        .map(text -> folder + text.group(1))
                        .distinct()
                        .filter(text -> !files.containsKey(text))
                        .forEach(text -> problems.add(name + ": " + text + " is missing"));
                for (Matcher library = COORDINATES.matcher(list); library.find(); ) {
                    libraries.add(classesOf(library.group(1), library.group(2), library.group(3)));
                }
            }
        }
        return libraries;
    }

    private Map<String, Integer> classesOf(String group, String artifact, String version) throws IOException {
        Path jar = repository.resolve(
                Path.of(group.replace('.', '/'), artifact, version, artifact + "-" + version + ".jar"));
        if (!known.containsKey(jar)) {
            known.put(jar, foreignClasses(unzip(Files.readAllBytes(jar))));
        }
        return known.get(jar);
    }

    /** The name and a hash of each class that is not Surmise's. */
    private static Map<String, Integer> foreignClasses(Map<String, byte[]> files) {
        Map<String, Integer> classes = new HashMap<>();
        files.forEach((name, bytes) -> {
            if (name.endsWith(".class") && !name.startsWith("dev/surmise/")) {
                classes.put(name, Arrays.hashCode(bytes));
            }
        });
        return classes;
    }

    private static Map<String, byte[]> unzip(byte[] zip) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                files.put(entry.getName(), in.readAllBytes());
            }
        }
        return files;
    }
}
