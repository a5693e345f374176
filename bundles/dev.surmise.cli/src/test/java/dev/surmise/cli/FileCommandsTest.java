package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.automata.TimedAutomaton;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileCommandsTest {
    private static final String UNTIDY = Terminal.LAMP.replace("  inputs press", "inputs    press");

    private final Terminal terminal;

    FileCommandsTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        terminal.write("Lamp.surmise", Terminal.LAMP);
    }

    @Test
    void convertsToJsonAndBackAndSaysWhatIsLeftOut() throws IOException, BadInputException {
        terminal.run("convert", "Lamp.surmise", "lamp.json").exits(0).says("without the system line and comments");
        terminal.run("convert", "lamp.json", "Back.surmise").exits(0);
        assertEquals(automaton(Terminal.LAMP), automaton(terminal.read("Back.surmise")));
    }

    @Test
    void drawsSvgAndDotButDoesNotReadThem() throws IOException {
        terminal.run("convert", "Lamp.surmise", "lamp.svg").exits(0);
        assertTrue(terminal.read("lamp.svg").contains(">press?</tspan>"));
        terminal.run("convert", "Lamp.surmise", "lamp.dot").exits(0);
        assertTrue(terminal.read("lamp.dot").contains("[label=\"Dark\"]"));
        terminal.run("convert", "lamp.dot", "Back.surmise").exits(2).says("must end in .surmise, .json or .xml");
        terminal.run("convert", "Lamp.surmise", "lamp.png").exits(2).says(".surmise, .json, .xml, .svg or .dot");
    }

    @Test
    void refusesToDrawAHugeAutomaton() throws IOException {
        terminal.write(
                "Huge.surmise", "automaton Huge { inputs a initial location L { " + "a? -> L ".repeat(10_000) + "} }");
        terminal.run("convert", "Huge.surmise", "huge.svg").exits(2).says("too large to draw");
        assertFalse(terminal.has("huge.svg"));
    }

    @Test
    void convertRefusesWhatWouldLoseOrGiveNothing() throws IOException {
        terminal.run("convert", "Lamp.surmise", "./Lamp.surmise").exits(2).says("the same file");
        terminal.write("New.surmise", "automaton New { system a.B }");
        terminal.run("convert", "New.surmise", "new.json").exits(2).says("no locations yet");
        assertFalse(terminal.has("new.json"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void underlinesAProblemInItsLine(String lineBreak) throws IOException {
        terminal.write(
                "Bad.surmise", Terminal.LAMP.replace("-> Dark", "-> Drak").replace("\n", lineBreak));
        List<String> lines = terminal.run("convert", "Bad.surmise", "a.json")
                .exits(2)
                .err()
                .lines()
                .toList();
        assertTrue(lines.get(0).startsWith("Bad.surmise:13:26: error: "), lines.get(0));
        assertEquals(List.of("      off! when c >= 5s -> Drak", " ".repeat(27) + "^^^^"), lines.subList(1, 3));
    }

    @Test
    void showsOnlyThePartOfALongLineAroundTheProblem() throws IOException {
        terminal.write("a.json", "{\"note\": \"" + "x".repeat(5000) + "\", \"inputs\": 7}");
        List<String> lines = terminal.run("convert", "a.json", "A.surmise")
                .exits(2)
                .err()
                .lines()
                .toList();
        assertTrue(lines.get(1).length() < 250);
        assertEquals(lines.get(1).indexOf('7'), lines.get(2).indexOf('^'));
    }

    @Test
    void refusesAFileThatIsNotUtf8() throws IOException {
        Files.writeString(terminal.folder().resolve("Wide.surmise"), Terminal.LAMP, StandardCharsets.UTF_16);
        terminal.run("format", "Wide.surmise").exits(2).says("not UTF-8");
    }

    @Test
    void formatPrintsChecksAndWrites() throws IOException {
        terminal.write("Untidy.surmise", UNTIDY);
        String tidy = terminal.run("format", "Untidy.surmise")
                .exits(0)
                .prints("\n  inputs press\n")
                .out();
        assertEquals(
                "Untidy.surmise\n",
                terminal.run("format", "--check", "Untidy.surmise").exits(1).out());
        assertEquals(UNTIDY, terminal.read("Untidy.surmise"));

        terminal.run("format", "--write", "Untidy.surmise").exits(0);
        assertEquals(tidy, terminal.read("Untidy.surmise"));
        terminal.run("format", "--check", "Untidy.surmise").exits(0);
    }

    @Test
    void formatGoesOnAfterABadFile() throws IOException {
        terminal.write("Bad.surmise", "automaton {");
        terminal.write("Untidy.surmise", UNTIDY);
        terminal.run("format", "--write", "Bad.surmise", "Untidy.surmise")
                .exits(2)
                .says("Bad.surmise:1:");
        assertEquals("automaton {", terminal.read("Bad.surmise"));
        assertNotEquals(UNTIDY, terminal.read("Untidy.surmise"));
    }

    private static TimedAutomaton automaton(String text) throws BadInputException {
        return Specifications.parse(text).automata().get(0).automaton().orElseThrow();
    }
}
