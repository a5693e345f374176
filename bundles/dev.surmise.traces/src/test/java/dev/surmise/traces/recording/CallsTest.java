package dev.surmise.traces.recording;

import static dev.surmise.traces.recording.Programs.DOOR;
import static dev.surmise.traces.recording.Programs.assertReports;
import static dev.surmise.traces.recording.Programs.compile;
import static dev.surmise.traces.recording.Programs.demo;
import static dev.surmise.traces.recording.Programs.record;
import static dev.surmise.traces.recording.Programs.task;
import static dev.surmise.traces.recording.Programs.traces;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.traces.samples.Origin;
import dev.surmise.worker.Launch;
import dev.surmise.worker.recording.MethodFilter;
import dev.surmise.worker.recording.Program;
import dev.surmise.worker.recording.RecordingTask;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CallsTest {
    @TempDir
    Path folder;

    @Test
    void givesEachInstanceATraceOfTheCallsFromOutsideWithTheirLines() throws Exception {
        Recording recording = record(folder, "Door", """
                Door a = new Door(), b = new Door();
                a.open();
                b.visit();
                a.toString(); a.hashCode(); a.knocks();
                try (AutoCloseable closing = a) { a.pass(2); }
                """, DOOR);

        assertEquals(List.of("open pass close", "visit"), traces(recording));
        Origin origin = recording.sample().traces().get(0).origin();
        assertEquals(
                List.of("Demo.java:2", "Demo.java:5", "Demo.java:5"),
                List.of(origin.of(0), origin.of(1), origin.of(3)));
        assertReports(recording, "Left out as mere getters: knocks.");
    }

    @Test
    void countsInheritedMethodsAndCallsByReferenceByReflectionAndFromTheJdk() throws Exception {
        Recording recording = record(folder, "Sink", """
                Sink sink = new Sink();
                List.of(sink).forEach(Sink::mark);
                Runnable bound = sink::mark; bound.run();
                Sink.class.getMethod("mark").invoke(sink);
                sink.append('c');
                new BufferedWriter(sink).close();
                new StringWriter().append('c');
                """, """
                class Sink extends Writer {
                  Sink() { mark(); }
                  public void mark() {}
                  public void write(char[] text, int from, int length) {}
                  public void flush() {}
                  public void close() { flush(); }
                }""");

        assertEquals(List.of("mark mark mark append close"), traces(recording));
        assertEquals("Demo.java:6", recording.sample().traces().get(0).origin().of(4));
    }

    @Test
    void leavesOutWhatAnObjectHasItsThreadsAndSuperclassDo() throws Exception {
        Recording recording = record(folder, "Dice", "new Dice().roll();", """
                class Dice extends Random {
                  public void setSeed(long seed) {}
                  void tick() {}
                  void roll() throws Exception {
                    for (Runnable task : List.<Runnable>of(this::tick, () -> tick(), new Runnable() { public void run() { tick(); } })) {
                      Thread thread = new Thread(task); thread.start(); thread.join();
                    }
                  }
                }""");

        assertEquals(List.of("roll"), traces(recording));
    }

    @Test
    void recordsAnInterfaceOfTheJdkInCodeForJava8() throws Exception {
        String source =
                demo("""
                for (String word : args) { String.join(" ", Collections.singleton(word)); }
                for (String word : Arrays.asList(args)) {}
                Walker.first(new TreeSet<>(Arrays.asList(args)).iterator());
                """, "interface Walker { static String first(Iterator<String> words) { return words.next(); } }");

        Recording recording =
                record(task("java.util.Iterator", "a b", ""), compile(folder, "Demo.java", source, "--release", "8"));

        assertEquals(List.of("hasNext_true next hasNext_true next hasNext_false", "next"), traces(recording));
    }

    @Test
    void recordsAClassOfTheJdkWithItsInheritedMethods() throws Exception {
        Recording recording = record(folder, "java.util.zip.ZipOutputStream", """
                var zip = new java.util.zip.ZipOutputStream(new ByteArrayOutputStream());
                zip.putNextEntry(new java.util.zip.ZipEntry("a"));
                try (OutputStream out = zip) { out.write(1); zip.closeEntry(); }
                var early = new java.util.zip.ZipOutputStream(new ByteArrayOutputStream());
                try { early.write(1); } catch (IOException e) {}
                """, "");

        assertEquals(List.of("putNextEntry write closeEntry close", "write!"), traces(recording));
    }

    @Test
    void countsALibrarysCallsOnAJdkObjectOnlyOnceTheUserHasCalledIt() throws Exception {
        Path library = Files.createDirectory(folder.resolve("library"));
        compile(library, "Library.java", "class Library { static void skip(Iterator<?> items) { items.next(); } }");
        Path jar = folder.resolve("library.jar");
        assertEquals(
                0,
                ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar.toString(), "-C", library.toString(), "."));
        compile(folder, "Demo.java", demo("""
                Library.skip(List.of(1).iterator());
                var items = List.of(1).iterator(); items.hasNext(); Library.skip(items);
                """, ""), "-cp", jar.toString());

        Recording recording =
                record(task("java.util.Iterator"), Launch.of(folder, List.of(folder, jar), Cancellation.NEVER));

        assertEquals(List.of("hasNext_true next"), traces(recording));
    }

    @Test
    void tellsEqualInstancesApartAndLetsThemBeCollected() throws Exception {
        String source = demo("for (int i = 0; i < 200; i++) { new Big().use(); }", """
                class Big {
                  byte[] ballast = new byte[1 << 20];
                  void use() {}
                  public int hashCode() { throw new AssertionError(); }
                  public boolean equals(Object other) { return true; }
                }""");
        Launch launch = compile(folder, "Demo.java", source);

        Recording recording = record(task("Big"), launch.withJava(launch.java(), List.of("-Xmx48m")));

        assertEquals(Collections.nCopies(200, "use"), traces(recording));
    }

    @Test
    void keepsEveryCallOfThreadsThatOutliveTheMainMethod() throws Exception {
        Recording recording = record(folder, "Door", """
                Door shared = new Door();
                for (int t = 0; t < 4; t++) {
                  new Thread(() -> {
                    Thread.currentThread().interrupt();
                    for (int i = 0; i < 500; i++) { shared.knock(); Door own = new Door(); own.open(); own.close(); }
                  }).start();
                }""", DOOR);

        List<String> traces = traces(recording);
        assertEquals(2000, Collections.frequency(traces, "open close"));
        assertEquals(1, Collections.frequency(traces, String.join(" ", Collections.nCopies(2000, "knock"))));
    }

    @Test
    void recordsOnlyTheChosenMethodsWithoutLookingIntoTheOthers() throws Exception {
        Launch launch = compile(
                folder,
                "Demo.java",
                demo("Door d = new Door(); d.visit(); d.knock(); d.knocks(); d.open(); d.toString();", DOOR));
        MethodFilter filter = new MethodFilter(List.of("k*", "open", "toString", "opne"), List.of("knock"));

        Recording recording =
                record(new RecordingTask("Door", task("Door").program(), filter, Optional.empty()), launch);

        assertEquals(List.of("knocks open toString"), traces(recording));
        assertReports(recording, "No recorded call matches the included name opne.");
    }

    @Test
    void findsANestedClassAndNamesOneThatIsMissingUnusedOrTooNew() throws Exception {
        Launch launch = compile(folder, "Demo.java", demo("Map.entry(1, 2).getKey();", DOOR));

        assertEquals(List.of("getKey"), traces(record(task("java.util.Map.Entry"), launch)));
        assertEquals(
                "There is no class acme.door on the class path. Did you mean Door?",
                refusal(task("acme.door"), launch));
        assertTrue(refusal(task("Door"), launch).startsWith("No call on an instance of Door was recorded. Run code"));
        assertEquals(
                "Door has no main method.",
                refusal(RecordingTask.of("Door", new Program.Main("Door", List.of())), launch));

        Path door = folder.resolve("Door.class");
        Files.write(
                door,
                ByteBuffer.wrap(Files.readAllBytes(door))
                        .putShort(6, (short) (Runtime.version().feature() + 45))
                        .array());
        assertTrue(refusal(task("Door"), launch).startsWith("The classes need a newer Java than"));
    }

    private static String refusal(RecordingTask task, Launch launch) {
        return String.valueOf(assertThrows(BadInputException.class, () -> record(task, launch))
                .getMessage());
    }
}
