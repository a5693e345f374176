package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.traces.json.MachineJson;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.Paths;
import dev.surmise.traces.reading.TraceFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InferCommandTest {
    private static final String DOOR =
            "+\n+ open close\n+ open close open close\n- open\n- close\n- open open\n- open close open\n".repeat(5);

    private final Terminal terminal;

    InferCommandTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        terminal.write("front-door.txt", DOOR);
    }

    @Test
    void printsASpecThatItsOwnTracesPass() throws IOException {
        terminal.write(
                "Door.surmise",
                terminal.run("infer", "front-door.txt")
                        .exits(0)
                        .prints("automaton FrontDoor {")
                        .out());
        terminal.run("check", "Door.surmise", "--traces", "front-door.txt").exits(0);
        terminal.run("format", "--check", "Door.surmise").exits(0);
    }

    @Test
    void aTerminalShowsTheReportOnce() {
        String first = terminal.run("infer", "front-door.txt")
                .exits(0)
                .out()
                .lines()
                .findFirst()
                .orElseThrow()
                .substring("// ".length());
        terminal.run("infer", "front-door.txt").says(first);
        for (String screen : List.of(
                terminal.screen("infer", "front-door.txt"),
                terminal.screen("infer", "front-door.txt", "--out", "door.json"))) {
            assertEquals(1, screen.lines().filter(line -> line.contains(first)).count(), screen);
        }
    }

    @Test
    void writesTheFormatThatTheExtensionNames() throws IOException, BadInputException {
        terminal.run("infer", "front-door.txt", "--out", "door.json", "--name", "Gate")
                .exits(0)
                .says("Wrote door.json");
        NamedMachine written = MachineJson.read(terminal.read("door.json"));
        assertEquals("Gate", written.name());
        assertTrue(new Paths(written.machine()).accepts(List.of("open", "close")));
        assertFalse(new Paths(written.machine()).accepts(List.of("open")));
        terminal.run("infer", "front-door.txt", "--out", "door.svg").exits(0);
        assertTrue(terminal.read("door.svg").contains("<svg"));
        terminal.run("infer", "front-door.txt", "--out", "door.dot", "--hide-below", "1000")
                .exits(0);
        assertFalse(terminal.read("door.dot").contains("close"));
    }

    @Test
    void contradictoryLabelsAreRefusedWithBothLinesOrTolerated() throws IOException {
        terminal.write("odd.txt", "# one slip\n- open close\n");
        terminal.run("infer", "front-door.txt", "odd.txt")
                .exits(2)
                .says("front-door.txt:")
                .says("odd.txt:2")
                .says("--wrong-labels");
        terminal.run("infer", "front-door.txt", "odd.txt", "--wrong-labels", "10%")
                .exits(0);
    }

    @Test
    void theSameSeedGivesTheSameResultOnAnyThreads() {
        assertEquals(
                terminal.run("infer", "front-door.txt", "--seed", "7", "--threads", "1")
                        .exits(0)
                        .out(),
                terminal.run("infer", "front-door.txt", "--seed", "7", "--threads", "3")
                        .exits(0)
                        .out());
    }

    @Test
    void aTimeLimitStillWritesTheBestMachine() throws IOException {
        Random random = new Random(1);
        terminal.write(
                "noise.txt",
                random.longs(3000, 0, 1L << 30)
                        .distinct()
                        .mapToObj(n -> (random.nextBoolean() ? "+" : "-")
                                + Long.toBinaryString(n).replace("", " ") + "\n")
                        .collect(Collectors.joining()));
        terminal.run("infer", "noise.txt", "--time-limit", "0.001", "--out", "noise.json")
                .exits(3);
        assertTrue(terminal.has("noise.json"));
    }

    @Test
    void cancellingKeepsTheBestMachine() {
        Cancellation onceRead = () -> StackWalker.getInstance()
                .walk(frames -> frames.noneMatch(it -> it.getClassName().equals(TraceFiles.class.getName())));
        new Terminal(terminal.folder(), 0, onceRead)
                .run("infer", "front-door.txt")
                .exits(3)
                .prints("automaton");
    }

    @Test
    void saysWhatItGuessedAndHowToChangeIt() throws IOException {
        terminal.write("a.csv", "1,open\n1,close\n2,open\n2,close\n");
        terminal.write("b.csv", terminal.read("a.csv"));
        terminal.run("infer", "a.csv", "b.csv")
                .exits(0)
                .says("a.csv and 1 more: Took the trace from column 1 and the event from column 2. --trace-column");
    }

    @Test
    void refusesWhatCannotWorkBeforeItSearches() throws IOException {
        terminal.write("events.json", "{\"event\": \"a\"}\n");
        terminal.run("infer").exits(2).says("Name a file");
        terminal.run("infer", "gone.txt").exits(2).says("gone.txt: error: Cannot read this file. It does not exist.");
        terminal.run("infer", "events.json", "--out", "events.json").exits(2).says("holds the traces");
        terminal.run("infer", "front-door.txt", "--out", "door.xml").exits(2).says(".svg");
        terminal.run("infer", "front-door.txt", "--wrong-labels", "5").exits(2).says("below a half");
        terminal.run("infer", "front-door.txt", "--hide-below", "5").exits(2).says("picture");
        terminal.run("infer", "front-door.txt", "--format", "xml").exits(2).says("abbadingo");
    }

    @Test
    void readsStandardInputAndWritesJsonWithoutLoadingTheLanguageOrTheLayout()
            throws IOException, InterruptedException {
        Path folder = terminal.folder();
        Process child = new ProcessBuilder(Terminal.inJvm(
                        List.of("-Xlog:class+load:file=classes.log"), "infer", "-", "--out", "door.json"))
                .directory(folder.toFile())
                .redirectInput(folder.resolve("front-door.txt").toFile())
                .redirectError(folder.resolve("err.txt").toFile())
                .start();
        assertEquals(0, child.waitFor(), terminal.read("err.txt"));
        assertTrue(terminal.read("door.json").contains("\"open\""));
        assertTrue(terminal.read("classes.log").contains(" dev.surmise.traces."));
        assertFalse(terminal.read("classes.log").contains(" org.eclipse."));
    }
}
