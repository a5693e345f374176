package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WarningsTest {
    @Test
    void aCommandPrintsTheFirstWarningsAndGoesOn(@TempDir Path folder) throws IOException {
        Terminal terminal = new Terminal(folder);
        terminal.write("A.surmise", "automaton A {\n  outputs a, b, c, d, e, f, g\n  initial location L {}\n}\n");
        Terminal.Result result = terminal.run("convert", "A.surmise", "B.surmise")
                .exits(0)
                .says("A.surmise:2:11: warning: The output 'a' is never used.")
                .says("A.surmise: warning: 2 more warnings are not shown.");
        assertEquals(
                6, result.err().lines().filter(it -> it.startsWith("A.surmise")).count());
    }
}
