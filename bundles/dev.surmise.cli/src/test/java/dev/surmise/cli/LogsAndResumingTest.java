package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogsAndResumingTest {
    private final Terminal terminal;
    private final String log;

    LogsAndResumingTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        log = ManualTest.block(ManualTest.page("logs.md"), "csv");
        terminal.write("lamp.csv", log);
        terminal.write("Lamp.surmise", Terminal.LAMP);
        terminal.write("Bare.surmise", "automaton Lamp { system command \"sh lamp.sh\" unit s resolution 1s }\n");
        terminal.addLamp("lamp.sh");
    }

    @Test
    void learnsWhatTheManualShows() throws IOException {
        Terminal.Result result = terminal.run("learn", "--traces", "lamp.csv", "--name", "Lamp");
        result.exits(0).says("the log's 2 runs. Nothing was tested");
        assertEquals(ManualTest.block(ManualTest.page("logs.md"), "surmise"), result.out());
    }

    @Test
    void takesDirectionsFromASpecWithoutLocations() throws IOException {
        terminal.write("plain.csv", log.replaceAll("[?!]", ""));
        terminal.write("Names.surmise", "automaton Lamp {\n  inputs press\n  outputs on, off\n}\n");
        terminal.run("learn", "--traces", "plain.csv").exits(2).says("plain.csv:2:1: error: Is 'press' an input");
        terminal.run("learn", "Names.surmise", "--traces", "plain.csv", "--write")
                .exits(0);
        assertTrue(terminal.read("Names.surmise").contains("when c >= 5s"));
    }

    @Test
    void passiveLeavesTheSystemAlone() throws IOException {
        terminal.write("slow.csv", "time,event\n1,press?\n1,on!\n9,off!\n20,end\n");
        terminal.run("learn", "Lamp.surmise", "--traces", "slow.csv", "--passive")
                .exits(0)
                .prints("c >= 8s");
        assertFalse(terminal.has("pids"));
        terminal.run("learn", "Lamp.surmise", "--traces", "slow.csv")
                .exits(0)
                .prints("c >= 5s")
                .says("1 is stale");
    }

    @Test
    void namesBothLinesOfAContradiction() throws IOException {
        terminal.write("both.csv", log + "3,2,press?\n3,2,on!\n3,8,off!\n");
        terminal.run("learn", "--traces", "both.csv")
                .exits(2)
                .says("both.csv:17:1")
                .says("after 5s (line 4)");
    }

    @Test
    void asksForAToleranceWhereTimesAreNoisy() throws IOException {
        StringBuilder noisy = new StringBuilder("run,time_ms,event\n");
        for (int run = 0; run < 20; run++) {
            int press = 1000 + 37 * run;
            noisy.append(run + "," + press + ",press?\n" + run + "," + (press + run % 3) + ",on!\n");
            noisy.append(run + "," + (press + 5000 + run % 4) + ",off!\n" + run + ",60000,end\n");
        }
        terminal.write("noisy.csv", noisy.toString());
        terminal.run("learn", "--traces", "noisy.csv")
                .exits(2)
                .says("seem noisy")
                .says("--log-tolerance");
        terminal.run("learn", "--traces", "noisy.csv", "--log-tolerance", "5ms")
                .exits(0)
                .prints("c >= 5s");
    }

    @Test
    void resumesAsTheManualShows() throws IOException {
        terminal.run("learn", "Bare.surmise", "--save", "lamp.run", "--max-tests", "10")
                .exits(3)
                .says("--resume lamp.run");
        terminal.run("learn", "Bare.surmise", "--save", "lamp.run").exits(2).says("The file exists");
        terminal.run("learn", "Bare.surmise", "--resume", "lamp.run").exits(0).says("come from the saved run");
        terminal.run("learn", "Bare.surmise", "--resume", "lamp.run", "--code-changed")
                .exits(0)
                .says("none is stale");

        terminal.write("lamp.sh", terminal.read("lamp.sh").replace("left=5", "left=7"));
        terminal.run("learn", "Bare.surmise", "--resume", "lamp.run")
                .exits(0)
                .prints("c >= 7s")
                .says("are stale");
    }

    @Test
    void savesWhenCancelledAndWhenTheSystemFails() throws IOException {
        AtomicInteger asked = new AtomicInteger();
        Terminal impatient = new Terminal(terminal.folder(), 0, () -> asked.incrementAndGet() > 300);
        impatient.run("learn", "Bare.surmise", "--save", "cancelled.run").exits(3);
        terminal.run("learn", "Bare.surmise", "--resume", "cancelled.run")
                .exits(0)
                .prints("c >= 5s");

        terminal.run("learn", "Bare.surmise", "--command", "sh lamp.sh exit", "--save", "failed.run")
                .exits(4);
        terminal.run("learn", "Bare.surmise", "--resume", "failed.run").exits(0).prints("c >= 5s");
    }

    @Test
    void readsVersionOneAndRefusesWhatItCannotRead() throws IOException {
        String saved = Files.readString(Path.of("src/test/resources/lamp-version-1.run"));
        terminal.write("old.run", saved);
        terminal.run("learn", "Bare.surmise", "--resume", "old.run")
                .exits(0)
                .prints("c >= 5s")
                .says("saved");

        terminal.write("new.run", saved.replaceFirst("\"version\": 1", "\"version\": 2"));
        terminal.run("learn", "Bare.surmise", "--resume", "new.run").exits(2).says("version 2");
        terminal.write("cut.run", saved.substring(0, 400));
        terminal.run("learn", "Bare.surmise", "--resume", "cut.run")
                .exits(2)
                .says("cut.run:18:18:")
                .says("error: This saved run is damaged.");
        assertEquals(saved.substring(0, 400), terminal.read("cut.run"));
        terminal.run("learn", "Bare.surmise", "--resume", "lamp.csv").exits(2).says("not a saved run");
    }
}
