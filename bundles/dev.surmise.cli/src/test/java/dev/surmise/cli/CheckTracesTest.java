package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTracesTest {
    private final Terminal terminal;

    CheckTracesTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        terminal.write("door.json", """
                {"name": "Door", "initial": "Shut", "accepting": ["Shut"], "edges": [
                  {"from": "Shut", "action": "open", "to": "Ajar"}, {"from": "Ajar", "action": "close", "to": "Shut"}]}
                """);
    }

    @Test
    void passesTracesOfSeveralFilesThatAgree() throws IOException {
        terminal.write("a.txt", "+ open close\n- close\n");
        terminal.write("b.csv", "trace,event\n1,open\n1,close\n");
        terminal.run("check", "door.json", "--traces", "a.txt", "--traces", "b.csv")
                .exits(0)
                .says("Door agrees with all 3 traces with 5 events.");
    }

    @Test
    void takesTheOptionsForReading() throws IOException {
        terminal.write("door.log", "12:00:01 d1 open\n12:00:02 d2 open\n12:00:03 d2 close\n12:00:04 d1 open\n");
        terminal.run("check", "door.json", "--traces", "door.log").exits(2).says("--regex");
        terminal.run("check", "door.json", "--traces", "door.log", "--regex", " (?<trace>d\\d) (?<event>\\w+)")
                .exits(1)
                .prints("door.log:4: 'open' is not allowed in Ajar, which allows close.")
                .says("1 of 2 traces breaks Door");
    }

    @Test
    void listsEachTraceOnRequest() throws IOException {
        terminal.write("many.txt", "+ open\n".repeat(50));
        terminal.run("check", "door.json", "--traces", "many.txt")
                .exits(1)
                .prints("49 more traces")
                .says("--all");
        Terminal.Result all = terminal.run("check", "door.json", "--traces", "many.txt", "--all");
        assertEquals(50, all.exits(1).out().lines().count());
    }

    @Test
    void refusesOptionsOfTheOtherKindOfSpec() throws IOException {
        terminal.write("a.txt", "+ open close\n");
        terminal.write("Lamp.surmise", Terminal.LAMP);
        terminal.run("check", "door.json", "--traces", "a.txt", "--time-unit", "ms")
                .exits(2)
                .says("has no times");
        terminal.run("check", "door.json", "--traces", "a.txt", "--command", "true")
                .exits(2)
                .says("not both");
        terminal.run("check", "Lamp.surmise", "--traces", "a.txt", "--start", "x")
                .exits(2)
                .says("state machine");
        terminal.run("check", "Lamp.surmise", "--traces", "a.txt", "--traces", "a.txt")
                .exits(2)
                .says("one log");
    }

    @Test
    void aCancelledCheckDoesNotPass() throws IOException {
        terminal.write("a.txt", "+ open close\n");
        new Terminal(terminal.folder(), 0, () -> true)
                .run("check", "door.json", "--traces", "a.txt")
                .exits(3);
    }
}
