package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualTest {
    private final Terminal terminal;

    ManualTest(@TempDir Path folder) {
        terminal = new Terminal(folder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ide",
                "learn",
                "infer",
                "tests",
                "contracts",
                "check",
                "repair",
                "diff",
                "convert",
                "format",
                "lsp"
            })
    void eachCommandHasExamplesAndTheManualNamesItsOptions(String command) throws IOException {
        terminal.run("--help").exits(0).prints("  " + command + " ");
        String help =
                terminal.run(command, "--help").exits(0).prints("Examples:").out();
        String manual = page("command-line.md");
        Pattern.compile("--[a-z-]+")
                .matcher(help)
                .results()
                .map(MatchResult::group)
                .forEach(option -> assertTrue(manual.contains(option), option));
    }

    @ParameterizedTest
    @ValueSource(strings = {"learn", "repair", "infer", "tests", "contracts"})
    void allJobsShareTheirMainOptions(String command) {
        Terminal.Result help = terminal.run(command, "--help");
        List.of("--out=", "--report=", "--seed=", "--time-limit=", "--classpath=", "--jvm-arg=")
                .forEach(help::prints);
    }

    @Test
    void withoutACommandItShowsTheHelpAndFails() {
        terminal.run().exits(2).says("Commands:");
        terminal.run("lern").exits(2).says("surmise learn");
    }

    @Test
    void theJsonPageShowsWhatConvertWrites() throws IOException {
        terminal.write("Lamp.surmise", block(page("json.md"), "surmise"));
        terminal.run("convert", "Lamp.surmise", "lamp.json").exits(0);
        assertEquals(block(page("json.md"), "json"), terminal.read("lamp.json"));
    }

    @Test
    void theDiagramPageShowsWhatConvertDraws() throws IOException {
        terminal.write("Breaker.surmise", block(page("diagram.md"), "surmise"));
        terminal.run("convert", "Breaker.surmise", "breaker.svg").exits(0);
        assertEquals(page("diagram.svg"), terminal.read("breaker.svg"));
    }

    static String page(String name) throws IOException {
        return Files.readString(Terminal.ROOT.resolve("docs").resolve(name));
    }

    static String block(String page, String language) {
        int start = page.indexOf("```" + language + "\n") + language.length() + 4;
        return page.substring(start, page.indexOf("```", start));
    }
}
