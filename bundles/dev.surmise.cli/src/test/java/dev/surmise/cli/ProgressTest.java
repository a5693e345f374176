package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.Cancellation;
import dev.surmise.timed.learning.Effort;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void aTerminalGetsOneLineThatFitsAndIsErasedAtTheEnd() {
        String shown = show(30, 1);
        assertTrue(shown.startsWith("\r\033[KRound 2: 1 location, 4 edges,\r"), shown);
        assertTrue(shown.endsWith("\r\033[K"));
        assertFalse(shown.contains("\n"));
    }

    @Test
    void aLogGetsFewPlainLines() {
        List<String> lines = show(0, 100).lines().toList();
        assertEquals("Round 2: 1 location, 4 edges, 200 tests, 2 s", lines.get(0));
        assertEquals(6, lines.size());
    }

    private static String show(int columns, int seconds) {
        StringWriter text = new StringWriter();
        PrintWriter err = new PrintWriter(text);
        try (Progress progress = new Progress(new Environment(err, err, Path.of(""), columns, Cancellation.NEVER))) {
            for (int tests = 0; tests < seconds * 100; tests++) {
                progress.working(new Effort(2, 0, tests, 0, Duration.ofMillis(10L * tests)), 1, 4);
            }
        }
        return text.toString();
    }
}
