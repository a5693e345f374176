package dev.surmise.testgen.internal.writing.source;

import dev.surmise.testgen.SourceFile;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Prints tests, and tries them on the JDK's compiler if this JVM has one. A test with an error is left out, so that it
 * cannot spoil the others, and a warning that the library's signatures force on a test is suppressed there.
 */
public final class Compilation {
    private static final int MOST_ROUNDS = 4;

    /** From a part of a warning's code to the key that suppresses it. */
    private static final Map<String, String> KEYS = Map.of(
            "for.removal",
            "removal",
            "deprecated",
            "deprecation",
            "unchecked",
            "unchecked",
            "prob.found.req",
            "unchecked",
            "raw.class",
            "rawtypes",
            "redundant.cast",
            "cast",
            "static.not.qualified",
            "static",
            "serial",
            "serial",
            "SVUID",
            "serial",
            "auxiliary",
            "auxiliaryclass");

    private final @Nullable JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final Place place;

    /**
     * A test class, and the tests that are in it.
     *
     * @param file empty if no test is left
     * @param errors the compiler's, for the tests that are not
     */
    public record Checked(Optional<SourceFile> file, List<TestMethod> methods, List<String> errors) {}

    private static final class Text extends SimpleJavaFileObject {
        private final SourceFile file;

        Text(SourceFile file) {
            super(Path.of(file.path().replaceAll("[^\\w/.]", "_")).toUri(), Kind.SOURCE);
            this.file = file;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return file.text();
        }
    }

    public Compilation(Place place) {
        this.place = place;
    }

    /** Prints a test class, whose name has the given suffix. */
    public Checked check(String suffix, List<TestMethod> tests) {
        List<TestMethod> kept = new ArrayList<>(tests);
        List<String> errors = new ArrayList<>();
        Map<TestMethod, Set<String>> warnings = new HashMap<>();
        for (int round = 0; round < MOST_ROUNDS && !kept.isEmpty(); round++) {
            TestClass source = new TestClass(place, suffix, kept, warnings);
            int before = kept.size();
            for (Diagnostic<? extends JavaFileObject> problem : compile(source.file())) {
                source.at(problem.getLineNumber()).ifPresent(test -> {
                    if (problem.getKind() != Diagnostic.Kind.ERROR) {
                        KEYS.entrySet().stream()
                                .filter(key -> problem.getCode().contains(key.getKey()))
                                .forEach(key -> warnings.computeIfAbsent(test, it -> new TreeSet<>())
                                        .add(key.getValue()));
                    } else if (kept.remove(test)) {
                        errors.add(Names.method(test.draft()) + ": "
                                + problem.getMessage(Locale.ROOT)
                                        .lines()
                                        .findFirst()
                                        .orElse("") + ".");
                    }
                });
            }
            if (kept.size() == before) {
                break;
            }
        }
        return new Checked(
                kept.isEmpty() ? Optional.empty() : Optional.of(new TestClass(place, suffix, kept, warnings).file()),
                kept,
                errors);
    }

    private List<Diagnostic<? extends JavaFileObject>> compile(SourceFile file) {
        if (compiler == null) {
            return List.of();
        }
        Text text = new Text(file);
        List<Text> sources = Stream.concat(
                        Stream.of(text), Jupiter.sources().stream().map(Text::new))
                .toList();
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        List<String> options = List.of(
                "-proc:none",
                "-Xlint:all",
                "-Xmaxerrs",
                "10000",
                "-Xmaxwarns",
                "10000",
                "-XDshould-stop.ifError=FLOW",
                "-XDshould-stop.ifNoError=FLOW");
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, null)) {
            files.setLocationFromPaths(
                    StandardLocation.CLASS_PATH, place.subject().index().entries());
            files.setLocation(StandardLocation.SOURCE_PATH, List.of());
            compiler.getTask(new StringWriter(), files, problems, options, null, sources)
                    .call();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return problems.getDiagnostics().stream()
                .filter(problem -> text.equals(problem.getSource()))
                .toList();
    }
}
