package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.Cancellation;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Runs commands in this process, as a user would in a folder. */
record Terminal(Path folder, int columns, Cancellation cancellation) {
    static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

    /** The automaton of lamp.sh. */
    static final String LAMP = """
            // A lamp in a stairwell.
            automaton Lamp {
              system command "sh lamp.sh" unit s resolution 1s
              inputs press
              outputs on, off
              clocks c

              initial location Dark {
                press? / on! reset c -> Lit
              }
              location Lit {
                press? reset c -> Lit
                off! when c >= 5s -> Dark
              }
            }
            """;

    record Result(int code, String out, String err) {
        Result exits(int expected) {
            assertEquals(expected, code, err);
            assertFalse(err.contains("\tat "), err);
            return this;
        }

        Result prints(String part) {
            assertTrue(out.contains(part), out);
            return this;
        }

        Result says(String part) {
            assertTrue(err.contains(part), err);
            return this;
        }
    }

    Terminal(Path folder) {
        this(folder, 0, Cancellation.NEVER);
    }

    Result run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Surmise.run(
                new Environment(new PrintWriter(out), new PrintWriter(err), folder, columns, cancellation), args);
        return new Result(code, out.toString(), err.toString());
    }

    /** The command that runs Surmise in a JVM of its own. */
    static List<String> inJvm(List<String> options, String... args) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.of(
                        List.of(java, "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-XX:+UseG1GC"),
                        options,
                        List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()),
                        List.of(args))
                .flatMap(List::stream)
                .toList();
    }

    /** For what only an option of the JVM brings about. */
    Result runInJvm(String option, String... args) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(inJvm(List.of(option), args))
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("stdout").toFile())
                .redirectError(folder.resolve("stderr").toFile())
                .start();
        try {
            return new Result(process.waitFor(), read("stdout"), read("stderr"));
        } finally {
            process.destroyForcibly();
        }
    }

    /** What the user sees if both streams go to the screen. */
    String screen(String... args) {
        StringWriter text = new StringWriter();
        PrintWriter both = new PrintWriter(text);
        Surmise.run(new Environment(both, both, folder, columns, cancellation), args);
        return text.toString();
    }

    Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return Files.writeString(file, text);
    }

    String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    boolean has(String name) {
        return Files.exists(folder.resolve(name));
    }

    void addLamp(String name) throws IOException {
        write(name, Files.readString(Path.of("src/test/resources/lamp.sh")));
    }

    /** Each lamp.sh notes its process id. */
    void assertNoLampRuns() throws IOException {
        for (String pid : read("pids").lines().toList()) {
            // A dead process that nobody has waited for yet has no command.
            assertFalse(
                    ProcessHandle.of(Long.parseLong(pid))
                            .flatMap(process -> process.info().command())
                            .isPresent(),
                    pid);
        }
    }
}
