package dev.surmise.testgen;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.tools.ToolProvider;

/** A class that is compiled from its members, and run in a real child JVM. */
record Sandboxed(Path folder) {
    static Sandboxed of(Path folder, String members) throws IOException {
        Path source = Files.writeString(folder.resolve("Risky.java"), """
                package acme;
                import java.io.*;
                import java.net.*;
                import java.nio.channels.*;
                import java.nio.file.*;
                import java.util.*;
                public class Risky {
                """ + members + "}");
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-XDignore.symbol.file",
                                "-d",
                                folder.toString(),
                                source.toString()));
        return new Sandboxed(folder);
    }

    static TestTask task(long evaluations) {
        return new TestTask("acme.Risky", Set.of(), 1, Optional.empty(), evaluations, false);
    }

    Launch launch(Cancellation cancellation) {
        Launch launch = Launch.of(folder, List.of(folder), cancellation);
        return launch.withJava(
                Path.of(System.getProperty("surmise.java", launch.java().toString())), List.of("-Xmx160m"));
    }

    GeneratedTests generate(long evaluations) throws BadInputException, SystemFailure {
        return TestGenerator.generate(task(evaluations), launch(Cancellation.NEVER), progress -> {});
    }

    /** Each finding's method and kind, in order. */
    static List<String> findings(GeneratedTests tests) {
        return tests.findings().stream()
                .map(it -> it.method() + " " + it.kind())
                .sorted()
                .toList();
    }

    static boolean covers(GeneratedTests tests, String method) {
        return tests.coverage().lines().stream().anyMatch(line -> line.method().equals(method) && line.hits() > 0);
    }
}
