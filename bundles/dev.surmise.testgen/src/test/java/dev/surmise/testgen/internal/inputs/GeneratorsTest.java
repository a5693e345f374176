package dev.surmise.testgen.internal.inputs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.api.InputGenerator;
import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.internal.subject.Subject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratorsTest {
    private final List<String> notes = new ArrayList<>();

    @Test
    void runsThePlugInOfTheManual(@TempDir Path folder) throws Exception {
        String source = Files.readString(Path.of("../../docs/input-generators.md"))
                .split("```java", 2)[1]
                .split("```", 2)[0];
        for (Object value : Draws.of(load(folder, "Isbns", source, "Isbns").get(0), 1)) {
            String isbn = value.toString().replace("-", "");
            assertEquals(
                    0,
                    IntStream.range(0, 10)
                                    .map(i -> (10 - i) * "0123456789X".indexOf(isbn.charAt(i)))
                                    .sum()
                            % 11);
        }
        assertEquals(List.of(), notes);
    }

    @Test
    void reportsBrokenPlugInsOnceAndGoesOn(@TempDir Path folder) throws Exception {
        String source = """
                import dev.surmise.api.*;
                public class Bad implements InputGenerator<String> {
                    public Class<String> type() { return String.class; }
                    public GeneratedInput<String> generate(InputContext c) { throw new IllegalStateException("no"); }
                    public static class Null extends Bad {
                        public GeneratedInput<String> generate(InputContext c) { return null; }
                    }
                    public static class Loop extends Bad {
                        public GeneratedInput<String> generate(InputContext c) { while (true) { c.size(); } }
                    }
                }
                """;
        load(folder, "Bad", source, "Gone\nBad\nBad$Null\nBad$Loop")
                .subList(0, 3)
                .forEach(it -> assertEquals(Set.of(""), Set.copyOf(Draws.of(it, 1))));
        assertEquals(
                List.of(
                        "An input generator is not used: Provider Gone not found",
                        "The input generator Bad failed: generate threw java.lang.IllegalStateException (no) at Bad.java:4",
                        "The input generator Bad$Null failed: generate gave null",
                        "The input generator Bad$Loop failed: generate did not end"),
                notes.stream()
                        .map(note -> note.replaceFirst("\\.( The search.*)?$", ""))
                        .toList());
    }

    @Test
    void findsThePatternsOfAClass(@TempDir Path folder) throws Exception {
        String source = """
                import java.util.regex.Pattern;
                public class Codes {
                    private static final Pattern BUILT = Pattern.compile("x".repeat(2) + "[0-9]");
                    boolean is(String s) { return Pattern.compile("ab+", Pattern.CASE_INSENSITIVE).matcher(s).find(); }
                    String strip(String s) { return s.replaceAll("c?d", "e"); }
                }
                """;
        assertEquals(
                List.of("/(?i)ab+/", "/c?d/", "/xx[0-9]/"),
                load(folder, "Codes", source, "").stream()
                        .map(InputGenerator::name)
                        .filter(name -> name.startsWith("/"))
                        .toList());
    }

    private List<InputGenerator<?>> load(Path folder, String name, String source, String services) throws Exception {
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        Path api = Path.of(InputGenerator.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        assertEquals(
                0, ToolProvider.getSystemJavaCompiler().run(null, null, null, "-cp", api.toString(), file.toString()));
        Files.writeString(
                Files.createDirectories(folder.resolve("META-INF/services")).resolve(InputGenerator.class.getName()),
                services);
        return Generators.all(
                Subject.load(name, List.of(folder), UnaryOperator.identity()), TestTask.of(name), notes::add);
    }
}
