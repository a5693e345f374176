package dev.surmise.traces.recording;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Sample;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.recording.Program;
import dev.surmise.worker.recording.RecordingTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles programs from source, and records them in a real child JVM. */
final class Programs {
    static final String DOOR = """
            class Door implements AutoCloseable {
              private boolean open;
              private int knocks;
              public void open() { if (open) throw new IllegalStateException(); open = true; }
              public void pass(int people) {
                if (!open) throw new IllegalStateException();
                if (people < 0) throw new IllegalArgumentException();
              }
              public void knock() { knocks++; }
              public void visit() { open(); pass(1); close(); }
              public int knocks() { return knocks; }
              public void close() { open = false; }
            }
            """;

    private static final String IMPORTS = "import java.io.*; import java.util.*; import java.util.concurrent.*; ";

    private Programs() {}

    /** A class {@code Demo} whose main method has this body, which starts on line 1 of Demo.java. */
    static String demo(String body, String otherClasses) {
        return "class Demo { static void attempt(Runnable call) { try { call.run(); } catch (RuntimeException e) {} }"
                + " public static void main(String[] args) throws Exception { " + body + " } }\n" + otherClasses;
    }

    static Launch compile(Path folder, String file, String source, String... options) throws IOException {
        Path written = Files.writeString(folder.resolve(file), IMPORTS + source);
        String[] arguments = Stream.concat(Stream.of(options), Stream.of("-proc:none", "-nowarn", written.toString()))
                .toArray(String[]::new);
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
        return Launch.of(folder, List.of(folder), Cancellation.NEVER);
    }

    static RecordingTask task(String className, String... arguments) {
        return RecordingTask.of(className, new Program.Main("Demo", List.of(arguments)));
    }

    static Recording record(Path folder, String className, String body, String otherClasses) throws Exception {
        return record(task(className), compile(folder, "Demo.java", demo(body, otherClasses)));
    }

    static Recording record(RecordingTask task, Launch launch) throws BadInputException, SystemFailure {
        return Recorder.record(task, launch, step -> {});
    }

    /** A line for each trace. A failed one ends with {@code !}. */
    static List<String> traces(Recording recording) {
        Sample sample = recording.sample();
        return sample.traces().stream()
                .map(trace -> IntStream.range(0, trace.length())
                        .mapToObj(index -> sample.alphabet().get(trace.event(index)))
                        .collect(Collectors.joining(" ", "", trace.label() == Label.FAILED ? "!" : "")))
                .toList();
    }

    static void assertReports(Recording recording, String words) {
        String report = String.join("\n", recording.report());
        assertTrue(report.contains(words), report);
    }
}
