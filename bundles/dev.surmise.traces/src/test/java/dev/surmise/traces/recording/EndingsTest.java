package dev.surmise.traces.recording;

import static dev.surmise.traces.recording.Programs.DOOR;
import static dev.surmise.traces.recording.Programs.assertReports;
import static dev.surmise.traces.recording.Programs.compile;
import static dev.surmise.traces.recording.Programs.demo;
import static dev.surmise.traces.recording.Programs.record;
import static dev.surmise.traces.recording.Programs.task;
import static dev.surmise.traces.recording.Programs.traces;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.recording.CallLog.Ending;
import dev.surmise.worker.recording.MethodFilter;
import dev.surmise.worker.recording.RecordingTask;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EndingsTest {
    private static final String OPEN = "Door door = new Door(); door.open(); ";
    private static final String HANG = OPEN + """
            java.nio.file.Files.writeString(java.nio.file.Path.of("pid"), "" + ProcessHandle.current().pid());
            new File("hanging").createNewFile();
            new CountDownLatch(1).await();""";

    @TempDir
    Path folder;

    @Test
    void anOrderlyExitKeepsTheCallsOfShutdownHooksToo() throws Exception {
        Recording recording = record(
                folder,
                "Door",
                OPEN + "Runtime.getRuntime().addShutdownHook(new Thread(door::close)); System.exit(0);",
                DOOR);

        assertEquals(List.of("open close"), traces(recording));
        assertEquals(Ending.FINISHED, recording.ending());
    }

    @Test
    void aJvmThatDiesKeepsItsCalls() throws Exception {
        Recording recording = record(folder, "Door", OPEN + "Runtime.getRuntime().halt(9);", DOOR);

        assertEquals(List.of("open"), traces(recording));
        assertEquals(Ending.CRASHED, recording.ending());
        assertReports(recording, "Demo exited with code 9.");
    }

    @Test
    void anUncaughtExceptionKeepsTheCalls() throws Exception {
        Recording recording = record(folder, "Door", OPEN + "door.open();", DOOR);

        assertEquals(List.of("open open!"), traces(recording));
        assertReports(recording, "Demo threw java.lang.IllegalStateException");
    }

    @Test
    void aCrashBeforeTheFirstCallIsTheProgramsFailure() {
        SystemFailure failure = assertThrows(
                SystemFailure.class,
                () -> record(folder, "Door", "System.out.println(\"No disk\"); System.exit(3);", DOOR));

        assertEquals(
                "No call on an instance of Door was recorded. Demo exited with code 3.\nThe last it printed:\n  No disk",
                failure.getMessage());
    }

    @Test
    void cancellingKeepsTheCallsAndLeavesNoProcess() throws Exception {
        compile(folder, "Demo.java", demo(HANG, DOOR));

        Recording recording =
                record(task("Door"), Launch.of(folder, List.of(folder), () -> Files.exists(folder.resolve("hanging"))));

        assertEquals(List.of("open"), traces(recording));
        assertEquals(Ending.CANCELLED, recording.ending());
        assertFalse(ProcessHandle.of(Long.parseLong(Files.readString(folder.resolve("pid"))))
                .isPresent());
    }

    @Test
    void theTimeLimitKeepsTheCalls() throws Exception {
        RecordingTask limited = new RecordingTask(
                "Door", task("Door").program(), MethodFilter.DEFAULT, Optional.of(Duration.ofSeconds(8)));

        Recording recording = record(limited, compile(folder, "Demo.java", demo(HANG, DOOR)));

        assertEquals(List.of("open"), traces(recording));
        assertEquals(Ending.LIMIT, recording.ending());
    }
}
