package dev.surmise.worker;

import static dev.surmise.worker.Scripts.assertFails;
import static dev.surmise.worker.Scripts.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.Cancellation;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.SystemFailure.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CommandTest {
    @TempDir
    Path folder;

    @Test
    void speaksUtf8InItsOwnUnitAndToleratesWindowsText() throws Exception {
        String script = """
                read r; printf '\\357\\273\\277dr\\303\\274ck  b\\r\\n'
                while read r; do echo "$r" >> requests; case $r in
                  'wait 100') printf 'output gr\\303\\274n after 2.5e-1\\r\\n';;
                  wait*) printf 'quiet\\r\\n';;
                  *) printf 'ok\\r\\n';;
                esac; done""";
        try (SystemUnderTest system = start(script, launch())) {
            assertEquals(List.of("drück", "b"), system.inputs());
            assertEquals("grün@250ms", play(system, "drück 100s"));
        }
        assertEquals(
                List.of("reset", "wait 0", "input drück", "wait 0", "wait 100", "wait 99.75"),
                Files.readAllLines(folder.resolve("requests")));
    }

    @Test
    void namesAProgramThatIsNotThere() {
        assertFails(Kind.CANNOT_START, () -> start("./absent", launch()), "./absent", "127", "not found");
    }

    @Test
    void namesAFolderThatIsNotThere() {
        Launch launch = Launch.of(folder.resolve("absent"), List.of(), Cancellation.NEVER);
        assertFails(Kind.CANNOT_START, () -> start("true", launch), "absent");
    }

    @Test
    void quotesTheLastWordsOfACommandThatExitsAndStartsItAgain() throws Exception {
        try (SystemUnderTest system = start(onInput("seq 50000 >&2; echo bye >&2; exit 7"), launch())) {
            assertFails(Kind.EXIT, () -> play(system, "a"), "code 7", "\"input a\"", "50000\n  bye");
            assertEquals("", play(system, "1s"));
        }
    }

    @Test
    void hintsAtFlushingWhenNoLineComes() throws Exception {
        try (SystemUnderTest system = start(onInput("printf ok"), launch().withAnswerTimeout(Duration.ofSeconds(5)))) {
            system.hurry();
            assertFails(Kind.HANG, () -> play(system, "a"), "hung for 1s", "flush");
        }
    }

    @Test
    void passesOnAReportedError() throws Exception {
        try (SystemUnderTest system = start(onInput("echo error no paper"), launch())) {
            assertFails(Kind.ERROR, () -> play(system, "a"), "\"input a\"", "no paper");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hello", "output x", "output x after -1", "output x after 1", "output x after NaN", ""})
    void quotesRubbishWithItsRequest(String answer) throws Exception {
        String script = "read r; echo a; read r; echo ok; read r; echo '" + answer + "'; read r";
        try (SystemUnderTest system = start(script, launch())) {
            assertFails(Kind.RUBBISH, () -> play(system, "a"), "\"wait 0\" with \"" + answer + "\"");
        }
    }

    @Test
    void pointsToAGreetingThatWasTakenForTheInputs() throws Exception {
        try (SystemUnderTest system = start("echo Door v2; read r; echo open; read r; read r", launch())) {
            assertFails(Kind.RUBBISH, system::reset, "first line, \"Door v2\", was read as its inputs");
        }
    }

    @Test
    void refusesBadListsOfInputs() {
        assertFails(Kind.RUBBISH, () -> start("read r; echo a b a", launch()), "only once");
        assertFails(Kind.RUBBISH, () -> start("read r; echo", launch()), "at least one");
        assertFails(Kind.RUBBISH, () -> start("cat /dev/zero", launch()), "longer than");
    }

    @Test
    void cancelWakesACallThatWaits() throws Exception {
        Launch launch = Launch.of(folder, List.of(), () -> Files.exists(folder.resolve("busy")))
                .withAnswerTimeout(Duration.ofHours(1));
        try (SystemUnderTest system = start(onInput("touch busy; sleep 1000"), launch)) {
            assertThrows(CancellationException.class, () -> play(system, "a"));
        }
    }

    @Test
    void closeLetsTheCommandFinishAndKillsItsChildren() throws Exception {
        start("sleep 1000 & echo $! > pid; " + onInput("") + "; sleep 0.5; touch finished", launch())
                .close();
        assertTrue(Files.exists(folder.resolve("finished")));
        awaitDeath();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anOrphanThatHoldsThePipeDoesNotHideAnExit() throws Exception {
        try (SystemUnderTest system = start(onInput("(sleep 1000 & echo $! > pid); exit 3"), launch())) {
            assertFails(Kind.EXIT, () -> play(system, "a"), "code 3");
        }
        awaitDeath();
    }

    private void awaitDeath() throws IOException, InterruptedException {
        long pid = Long.parseLong(Files.readString(folder.resolve("pid")).strip());
        // A dead process that nobody has collected still counts as alive, but has no command.
        while (ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent()) {
            Thread.sleep(10);
        }
    }

    private static String onInput(String action) {
        return "while read r; do case $r in inputs) echo a;; reset) echo ok;; wait*) echo quiet;; *) " + action
                + ";; esac; done";
    }

    private Launch launch() {
        return Launch.of(folder, List.of(), Cancellation.NEVER);
    }

    private SystemUnderTest start(String script, Launch launch) throws SystemFailure, IOException {
        Files.writeString(folder.resolve("system.sh"), script);
        return Systems.start(new SystemSource.Command("sh system.sh", Unit.SECONDS, Optional.empty()), launch);
    }
}
