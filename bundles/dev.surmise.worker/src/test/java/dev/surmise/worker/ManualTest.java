package dev.surmise.worker;

import static dev.surmise.worker.Scripts.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.Cancellation;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.SystemSource.Command;
import dev.surmise.worker.SystemSource.Connection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples in the manual. */
class ManualTest {
    @TempDir
    Path folder;

    @Test
    void theAdapterWorks() throws Exception {
        String source =
                example("adapters.md", "java").replaceAll("(?m)^import .*", "").replace("KettleAdapter", "A");
        try (SystemUnderTest system = Adapters.start(Adapters.compile(folder, source), "A")) {
            assertEquals("heating@0 IllegalStateException@1s boiled@3min", play(system, "start 1s start 1h"));
        }
    }

    @Test
    void anExceptionInATaskIsNoOutputButARemark() throws Exception {
        String source = example("adapters.md", "java")
                .replaceAll("(?m)^import .*", "")
                .replace("KettleAdapter", "A")
                .replace("heating = false;", "Integer.parseInt(\"hot\");");
        try (SystemUnderTest system = Adapters.start(Adapters.compile(folder, source), "A")) {
            assertEquals("heating@0", play(system, "start 1s"));
            assertEquals(List.of(), system.remarks());
            assertEquals("heating@0", play(system, "start 1h"));
            String remark = system.remarks().get(0);
            assertTrue(
                    remark.matches("A task ended with NumberFormatException .*hot.*, at A\\..*\\(A.java:\\d+\\)\\."),
                    remark);
        }
    }

    @Test
    void aSlipInAnInputIsAnOutputWhosePlaceIsTold() throws Exception {
        try (SystemUnderTest system = Adapters.startWithOutputs(folder, """
                @Input public void refuse() { throw new IllegalStateException(); }
                @Input public int slip() { return (new int[0])[1]; }""")) {
            assertEquals("IllegalStateException@0 ArrayIndexOutOfBoundsException@0", play(system, "refuse slip"));
            String remarks = String.join("\n", system.remarks());
            assertTrue(
                    remarks.matches(
                            "The output ArrayIndexOutOfBoundsException .* input slip, at A.slip\\(A.java:\\d+\\)\\."),
                    remarks);
        }
    }

    @Test
    void theCommandWorks() throws Exception {
        Files.writeString(folder.resolve("bell.py"), example("commands-as-systems.md", "python"));
        Command command = new Command("python3 bell.py", Unit.SECONDS, Optional.empty());
        try (SystemUnderTest system = Systems.start(command, Launch.of(folder, List.of(), Cancellation.NEVER))) {
            assertEquals("ring@5100ms", play(system, "100ms press 200ms 1min"));
        }
    }

    @Test
    void theServerWorks() throws Exception {
        Files.writeString(folder.resolve("lamp.py"), example("running-systems.md", "python"));
        Process lamp = new ProcessBuilder("python3", "lamp.py", "0")
                .directory(folder.toFile())
                .start();
        try {
            String address = lamp.inputReader().readLine().replace("Listening on ", "127.0.0.1:");
            // So wide a tolerance holds on any machine, and both outputs come in the first step.
            Connection connection = new Connection(address, Unit.SECONDS, Optional.empty(), Time.parse("1min"));
            try (SystemUnderTest system = Systems.start(connection, Launch.of(folder, List.of(), Cancellation.NEVER))) {
                system.reset();
                system.input("press");
                assertEquals(Optional.of("on"), system.await(Time.ZERO).output());
                assertEquals(Optional.of("off"), system.await(Time.ZERO).output());
            }
        } finally {
            lamp.destroy();
        }
    }

    private static String example(String page, String language) throws IOException {
        Matcher block = Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Path.of("../../docs", page)));
        assertTrue(block.find());
        return block.group(1);
    }
}
