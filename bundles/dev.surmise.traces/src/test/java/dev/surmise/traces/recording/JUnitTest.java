package dev.surmise.traces.recording;

import static dev.surmise.traces.recording.Programs.DOOR;
import static dev.surmise.traces.recording.Programs.assertReports;
import static dev.surmise.traces.recording.Programs.compile;
import static dev.surmise.traces.recording.Programs.record;
import static dev.surmise.traces.recording.Programs.traces;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.worker.Launch;
import dev.surmise.worker.recording.Program;
import dev.surmise.worker.recording.RecordingTask;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JUnitTest {
    private static final String TESTS = DOOR + """
            class DoorTest {
              @org.junit.jupiter.api.Test void fails() { for (int i : List.of(1)) new Door().knock(); assert false; }
              @org.junit.jupiter.api.Nested class Inner { @org.junit.jupiter.api.Test void opens() { new Door().open(); } }
            }
            class DoorIT { @org.junit.jupiter.api.Test void visits() { new Door().visit(); } }
            public class OldTest { @org.junit.Test public void closes() { new Door().close(); } }
            """;

    @TempDir
    Path folder;

    /** The tests with those of our own jars whose names start so. */
    private Launch project(String jars) throws IOException {
        compile(folder, "OldTest.java", TESTS);
        Stream<Path> libraries = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(jar -> jar.getFileName().toString().matches("(" + jars + ").*"));
        return Launch.of(folder, Stream.concat(Stream.of(folder), libraries).toList(), Cancellation.NEVER);
    }

    private static RecordingTask tests(String className, String... names) {
        return RecordingTask.of(className, new Program.Tests(List.of(names)));
    }

    @Test
    void runsAllUnitTestsOfBothKindsWithoutALauncherOrEngineOnTheClassPath() throws Exception {
        Recording recording =
                record(tests("Door"), project("junit-jupiter-api|junit-platform-commons|opentest4j|junit-4|hamcrest"));

        assertEquals(List.of("knock", "open", "close"), traces(recording));
        assertReports(recording, "3 tests ran, and 1 failed: DoorTest.fails.");
    }

    @Test
    void runsOnlyTheNamedClasses() throws Exception {
        assertEquals(List.of("visit"), traces(record(tests("Door", "DoorIT"), project("junit|opentest4j|hamcrest"))));
    }

    @Test
    void runsAPackageOfJUnit4TestsWithTheirSubpackages() throws Exception {
        Launch launch = project("junit-4|hamcrest");
        Path source = Files.writeString(
                folder.resolve("ListTest.java"),
                "package acme.lists; public class ListTest { @org.junit.Test public void walks() { for (int i : java.util.List.<Integer>of()) {} } }");
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler().run(null, null, null, "-d", folder.toString(), source.toString()));

        Recording recording = record(tests("java.util.Iterator", "acme"), launch);

        assertEquals(List.of("hasNext_false"), traces(recording));
        assertReports(recording, "1 test ran.");
    }

    @Test
    void leavesOutJUnitsOwnUseOfAJdkClass() throws Exception {
        Recording recording = record(tests("java.util.Iterator"), project("junit|opentest4j|hamcrest"));

        assertEquals(List.of("hasNext_true next hasNext_false"), traces(recording));
    }

    @Test
    void leavesOutMocks() throws Exception {
        Launch launch = project("junit|opentest4j|hamcrest|mockito|byte-buddy|objenesis");
        compile(
                folder,
                "MockTest.java",
                """
                class MockTest {
                  @org.junit.jupiter.api.Test void closes() {
                    Door mock = org.mockito.Mockito.mock(Door.class);
                    mock.close();
                    org.mockito.Mockito.verify(mock).close();
                    new Door().open();
                  }
                }""",
                "-cp",
                System.getProperty("java.class.path") + File.pathSeparator + folder);

        Recording recording = record(tests("Door", "MockTest"), launch);

        assertEquals(List.of("open"), traces(recording));
        assertReports(recording, "1 test ran.");
    }

    @Test
    void saysWhenTheTestsOrJUnitAreMissing() throws Exception {
        Launch launch = project("none");

        assertEquals(
                "There is no JUnit on the class path, so no tests can run.",
                assertThrows(BadInputException.class, () -> record(tests("Door"), launch))
                        .getMessage());
        assertEquals(
                "There is no test class or package acme.DoorTest on the class path. Did you mean DoorTest?",
                assertThrows(BadInputException.class, () -> record(tests("Door", "acme.DoorTest"), launch))
                        .getMessage());
    }
}
