package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The bundles use each other only as the table in docs/architecture.md says. */
class ArchitectureTest {
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `(\\w+)` \\|[^|]*\\|([^|]*)\\|$");
    private static final Pattern OURS = Pattern.compile("\\bdev\\.surmise\\.(\\w+)(\\.internal)?\\b");
    private static final Pattern WORKBENCH = Pattern.compile("\\borg\\.(osgi|eclipse\\.(?!xtext|emf|elk|lsp4j))");

    /** Each of the first runs in the child JVM of the second. */
    private static final Set<String> INSIDERS = Set.of("contracts in testgen", "testgen in worker");

    private final Map<String, Set<String>> uses = new LinkedHashMap<>();

    ArchitectureTest() throws IOException {
        ROW.matcher(ManualTest.page("architecture.md")).results().forEach(row -> {
            Set<String> used = new TreeSet<>(Set.of(row.group(1)));
            // Only a bundle further up is known by now, so there can be no cycle.
            uses.forEach((name, indirect) -> {
                if (row.group(2).matches(".*\\b(" + name + "|all above)\\b.*")) {
                    used.addAll(indirect);
                }
            });
            uses.put(row.group(1), used);
        });
    }

    @Test
    void importsFollowTheTable() throws IOException {
        List<String> offences = new ArrayList<>();
        Path bundles = Terminal.ROOT.resolve("bundles");
        for (Path source : sources(bundles)) {
            Path file = bundles.relativize(source);
            String bundle = file.getName(0).toString().split("\\.", -1)[2];
            Files.readAllLines(source).stream()
                    .filter(line -> line.startsWith("import ") && !isAllowed(bundle, line))
                    .forEach(line -> offences.add(file + ": " + line));
        }
        assertEquals(List.of(), offences);
    }

    @Test
    void otherImportsWouldNot() {
        assertFalse(isAllowed("regex", "import dev.surmise.timed.json.TimedJson;"));
        assertFalse(isAllowed("lang", "import org.eclipse.core.runtime.Path;"));
        assertFalse(isAllowed("cli", "import dev.surmise.regex.internal.search.Search;"));
        assertFalse(isAllowed("ui", "import dev.surmise.cli.Main;"));
    }

    private boolean isAllowed(String bundle, String line) {
        Matcher ours = OURS.matcher(line);
        if (!ours.find()) {
            return bundle.equals("ui") || !WORKBENCH.matcher(line).find();
        }
        String other = ours.group(1);
        boolean reachable = bundle.equals("ui")
                ? !other.equals("cli")
                : uses.getOrDefault(bundle, Set.of()).contains(other);
        return reachable
                && (ours.group(2) == null || other.equals(bundle) || INSIDERS.contains(bundle + " in " + other));
    }

    /** It keeps out of the target folders, where another module's build may be at work. */
    private static List<Path> sources(Path bundles) throws IOException {
        List<Path> sources = new ArrayList<>();
        try (Stream<Path> modules = Files.list(bundles)) {
            for (Path src : modules.map(it -> it.resolve("src"))
                    .filter(Files::isDirectory)
                    .toList()) {
                try (Stream<Path> files = Files.walk(src)) {
                    files.filter(it -> it.toString().endsWith(".java") && !it.startsWith(src.resolve("test")))
                            .forEach(sources::add);
                }
            }
        }
        assertFalse(sources.isEmpty());
        return sources;
    }
}
