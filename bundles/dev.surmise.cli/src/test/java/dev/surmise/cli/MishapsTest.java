package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Kills each job, takes its disk space away, and edits its files while it runs. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class MishapsTest {
    private static final String OLD = "// mine\n";
    private static final String BARE_LAMP = "automaton Lamp { system command \"sh lamp.sh\" unit s resolution 1s }\n";

    /** Every JVM that runs it leaves a mark in its temporary folder. */
    private static final String SLOW = """
            public class Slow {
                private int calls;
                public void work() throws Exception {
                    java.io.File.createTempFile("begun", "");
                    calls++;
                }
                public static void main(String[] args) throws Exception {
                    new Slow().work();
                    Thread.sleep(1_000_000);
                }
            }
            """;

    private final Terminal terminal;
    private final Path temporary;

    MishapsTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        temporary = Files.createDirectory(folder.resolve("tmp"));
        terminal.addLamp("lamp.sh");
        terminal.write("Lamp.surmise", BARE_LAMP);
        terminal.write("door.txt", "+ open close\n+ open close open close\n- close\n");
        terminal.write("Word.surmise", "regex Word = /[a-c]/ {\n  oracle like /[a-c]+/\n}\n");
    }

    @Test
    void aKilledLearnerLeavesNoStuckSystemAndItsRunResumes() throws Exception {
        // The lamp is slow until the run has been saved, and then hangs with a process of its own.
        String hook = "if [ -e lamp.run ]; then sleep 1000 & : >stuck; wait; else sleep 0.1; fi";
        Process surmise =
                start("", "learn", "Lamp.surmise", "--write", "--save=lamp.run", "--command=sh lamp.sh '" + hook + "'");
        killWhen(surmise, () -> terminal.has("stuck"));

        assertEquals(BARE_LAMP, terminal.read("Lamp.surmise"));
        terminal.run("learn", "Lamp.surmise", "--resume=lamp.run")
                .exits(0)
                .prints("c >= 5s")
                .says("saved");
    }

    @Test
    void aKilledRepairLeavesNoStuckOracle() throws Exception {
        String before = terminal.read("Word.surmise");
        Process surmise =
                start("", "repair", "Word.surmise", "--write", "--command=read s; sleep 1000 & : >stuck; wait");
        killWhen(surmise, () -> terminal.has("stuck"));
        assertEquals(before, terminal.read("Word.surmise"));
    }

    @Test
    void aKilledRepairKeepsWhatAPersonHasAnswered() throws Exception {
        Process surmise = start("", "repair", "--regex=[a-z]+\\d", "--ask", "--answers=answers.txt");
        surmise.getOutputStream().write("y\n".getBytes(StandardCharsets.UTF_8));
        surmise.getOutputStream().flush();
        killWhen(surmise, () -> terminal.has("answers.txt"));
        assertTrue(terminal.read("answers.txt").startsWith("# surmise answers 1\n+ "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tests Slow --out=out --force",
                "contracts Slow --out=out --force",
                "infer --record=Slow --main=Slow --out=out/Slow.surmise --jvm-arg=-Djava.io.tmpdir=."
            })
    void aKilledJobLeavesNoJvmAndNoScratchFolder(String command) throws Exception {
        WrittenTests.compile(
                terminal.write("src/Slow.java", SLOW), terminal.folder().resolve("classes"));
        List<String> files = List.of("out/SlowGeneratedTest.java", "out/SlowContracts.java", "out/Slow.surmise");
        for (String file : files) {
            terminal.write(file, OLD);
        }
        killWhen(start("", (command + " --classpath=classes").split(" ")), this::hasBegun);

        await(() -> names(temporary).isEmpty());
        assertEquals(files.size(), names(terminal.folder().resolve("out")).size());
        for (String file : files) {
            assertEquals(OLD, terminal.read(file));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "learn Lamp.surmise --write --save lamp.run, Lamp.surmise, c >= 5s",
        "repair Word.surmise --write, Word.surmise, regex Word",
        "infer door.txt --out Lamp.surmise, Lamp.surmise, open?"
    })
    void withoutSpaceTheFileStaysWholeAndTheResultIsPrinted(String command, String file, String result)
            throws Exception {
        terminal.write("lamp.sh", terminal.read("lamp.sh").replace("echo $$ >>pids", ""));
        String before = terminal.read(file);
        List<String> files = names(terminal.folder());

        // With this limit a file can be made but not filled, as on a full disk.
        Process surmise = start("ulimit -f 0", command.split(" "));
        String screen = new String(surmise.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        new Terminal.Result(surmise.waitFor(), screen, screen)
                .exits(2)
                .prints(result)
                .says(file + ": error: Cannot ");
        assertEquals(command.contains("--save"), screen.contains("lamp.run: error: Cannot write"), screen);
        assertEquals(before, terminal.read(file));
        assertEquals(files, names(terminal.folder()));
    }

    @ParameterizedTest
    @CsvSource({
        "learn Lamp.surmise --write, Lamp.surmise, c >= 5s",
        "learn Lamp.surmise --out Out.surmise, Out.surmise, c >= 5s",
        "repair Word.surmise --write, Word.surmise, regex Word",
        "repair Word.surmise --out Lamp.surmise, Lamp.surmise, regex Word",
        "infer door.txt --out Lamp.surmise, Lamp.surmise, open?",
        "tests Count --classpath classes --max-evaluations 50 --out out --force, out/CountGeneratedTest.java, @Test"
    })
    void aFileThatIsEditedDuringTheRunKeepsTheEdit(String command, String file, String result) throws IOException {
        WrittenTests.compile(
                terminal.write("src/Count.java", "public class Count { public int next(int n) { return n + 1; } }"),
                terminal.folder().resolve("classes"));
        terminal.write("out/CountGeneratedTest.java", "// older\n");
        // A job first asks whether it is cancelled when it is at work.
        Terminal editing = new Terminal(terminal.folder(), 0, () -> {
            try {
                terminal.write(file, OLD);
                return false;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });

        editing.run(command.split(" ")).exits(2).prints(result).says("standard output");
        assertEquals(OLD, terminal.read(file));
    }

    @Test
    void aChildJvmStartsAlthoughTheTemporaryFolderIsTooDeepForASocket() throws Exception {
        Path deep = Files.createDirectory(temporary.resolve("x".repeat(120)));
        recordCount(deep).exits(0).prints("next");
    }

    @Test
    void aTemporaryFolderThatTakesNoFilesIsNamed() throws Exception {
        Path missing = temporary.resolve("missing");
        recordCount(missing).exits(4).says("-Djava.io.tmpdir").says(missing.toString());
    }

    private Terminal.Result recordCount(Path temporaryFolder) throws Exception {
        WrittenTests.compile(
                terminal.write(
                        "src/Count.java",
                        "public class Count { public void next() {}"
                                + " public static void main(String[] args) { new Count().next(); } }"),
                terminal.folder().resolve("classes"));
        return terminal.runInJvm(
                "-Djava.io.tmpdir=" + temporaryFolder,
                "infer --record=Count --main=Count --classpath=classes".split(" "));
    }

    private Process start(String setUp, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("sh", "-c", setUp + "\nexec \"$@\"", "sh"));
        command.addAll(Terminal.inJvm(List.of("-Djava.io.tmpdir=" + temporary), arguments));
        return new ProcessBuilder(command)
                .directory(terminal.folder().toFile())
                .redirectErrorStream(true)
                .start();
    }

    /** Kills Surmise alone, and waits until all that it had started has gone too. */
    private static void killWhen(Process surmise, Callable<Boolean> atWork) throws Exception {
        List<ProcessHandle> started;
        try {
            await(() -> !surmise.isAlive() || atWork.call());
            assertTrue(surmise.isAlive(), "It has ended by itself.");
            started = surmise.descendants().toList();
        } finally {
            surmise.toHandle().destroyForcibly();
        }
        surmise.waitFor();
        // A dead process that nobody has waited for yet has no command.
        await(() -> started.stream().allMatch(it -> it.info().command().isEmpty()));
    }

    private boolean hasBegun() throws IOException {
        try (Stream<Path> files = Files.walk(terminal.folder())) {
            return files.anyMatch(it -> String.valueOf(it.getFileName()).startsWith("begun"));
        } catch (UncheckedIOException vanished) {
            return false;
        }
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(Path::toString).sorted().toList();
        }
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(20);
        }
    }
}
