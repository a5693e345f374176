package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Compiles and runs what a command has written, as a strict Java 8 project with only JUnit would. */
final class WrittenTests {
    private static final String JUNIT = Stream.of(
                    System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry ->
                    entry.matches(".*(junit-jupiter|junit-platform|opentest4j|apiguardian|jspecify)[^/]*\\.jar"))
            .collect(Collectors.joining(File.pathSeparator));

    private WrittenTests() {}

    /** Compiles all sources below a folder, and replaces their classes. */
    static void compile(Path sources, Path classes) throws IOException {
        // Newer JDKs warn that they will drop Java 8.
        List<String> arguments =
                new ArrayList<>(List.of("--release", "8", "-Xlint:all,-options", "-Werror", "-proc:none"));
        arguments.addAll(List.of(
                "-g", "-d", Files.createDirectories(classes).toString(), "-cp", classes + File.pathSeparator + JUNIT));
        try (Stream<Path> files = Files.walk(sources)) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
        }
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        int code = ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
        assertEquals(0, code, log.toString(StandardCharsets.UTF_8));
    }

    /** Runs a test class, and its disabled tests too. */
    static TestExecutionSummary run(Path classes, String className) throws IOException, ClassNotFoundException {
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, WrittenTests.class.getClassLoader())) {
            SummaryGeneratingListener listener = new SummaryGeneratingListener();
            LauncherFactory.create()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(DiscoverySelectors.selectClass(loader.loadClass(className)))
                                    .configurationParameter(
                                            "junit.jupiter.conditions.deactivate", "org.junit.*DisabledCondition")
                                    .build(),
                            listener);
            return listener.getSummary();
        }
    }
}
