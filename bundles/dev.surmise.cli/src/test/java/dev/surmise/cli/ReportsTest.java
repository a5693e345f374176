package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reports of docs/reports.md. Those of tests and contracts are tried with their commands. */
class ReportsTest {
    private final String page = ManualTest.page("reports.md");
    private final Terminal terminal;

    ReportsTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
    }

    @Test
    void theManualsExample() throws IOException {
        report(1, "diff", "a+", "a*");
        assertEquals(ManualTest.block(page, "json"), terminal.read("r.json"));
    }

    @Test
    void aMachineIsInferredAndChecked() throws IOException {
        terminal.write("good.txt", "+ open close\n+ open read close\n+ open read read close\n- read\n- open\n");
        terminal.write("new.txt", "+ open close\n+ read\n");

        JsonObject inferred = report(0, "infer", "good.txt", "--out", "File.json");
        assertEquals(JsonParser.parseString(terminal.read("File.json")), inferred.get("machine"));

        JsonObject block = report(1, "check", "File.json", "--traces", "new.txt")
                .getAsJsonArray("blocks")
                .get(0)
                .getAsJsonObject();
        assertEquals("failed", block.get("status").getAsString());
        assertTrue(block.get("differences").toString().contains("[\"new.txt:2\"]"), block.toString());
    }

    @Test
    void anAutomatonIsLearnedFromALog() throws IOException {
        terminal.write("lamp.csv", "run,time,event\n1,0,press?\n1,0,on!\n1,5,off!\n2,1,press?\n2,1,on!\n2,6,off!\n");
        JsonObject learned = report(0, "learn", "--traces", "lamp.csv", "--out", "lamp.json");

        assertEquals("untested", learned.get("ending").getAsString());
        assertEquals(JsonParser.parseString(terminal.read("lamp.json")), learned.get("automaton"));
    }

    @Test
    void aRegexIsCheckedRepairedAndFormatted() throws IOException {
        terminal.write("A.surmise", "regex   Word = /a/ { accepts \"a\", \"b\" rejects \"\" }");

        assertTrue(report(1, "check", "A.surmise").toString().contains("A.surmise:1:"));
        assertTrue("b".matches(report(0, "repair", "A.surmise").get("pattern").getAsString()));
        JsonObject formatted = report(2, "format", "--check", "A.surmise", "no.surmise", "A.surmise");
        assertEquals(
                "[\"A.surmise\",\"A.surmise\"]", formatted.get("unformatted").toString());
        assertEquals(1, formatted.getAsJsonArray("errors").size());
    }

    @Test
    void aPatternKeepsItsControlCharacters() throws IOException {
        JsonObject repaired = report(0, "repair", "--regex=a\u007f", "--accept", "a\u007f", "--reject", "a");
        assertEquals("a\u007f", repaired.get("original").getAsString());
    }

    @Test
    void aFailureIsReportedToo() throws IOException {
        assertTrue(report(2, "convert", "no.surmise", "no.svg")
                .get("error")
                .getAsString()
                .startsWith("no.surmise: error:"));
        assertTrue(report(4, "learn", "--command", "exit 1").has("error"));
    }

    @Test
    void aReportNeverTakesAFileThatTheCommandNames() throws IOException {
        terminal.write("a.json", "mine");
        terminal.run("diff", "a.json", "b.json", "--report", "./a.json")
                .exits(2)
                .says("Another argument");
        terminal.run("infer", "x.txt", "--out=a.json", "--report", "a.json")
                .exits(2)
                .says("Another argument");
        assertEquals("mine", terminal.read("a.json"));
    }

    private JsonObject report(int exitCode, String... arguments) throws IOException {
        terminal.run(Stream.concat(Stream.of(arguments), Stream.of("--report", "r.json"))
                        .toArray(String[]::new))
                .exits(exitCode);
        JsonObject report = JsonParser.parseString(terminal.read("r.json")).getAsJsonObject();
        assertEquals("surmise-" + arguments[0], report.get("format").getAsString());
        assertEquals(exitCode, report.get("exitCode").getAsInt());
        report.keySet().forEach(key -> assertTrue(page.contains("`" + key + "`") || key.equals("version"), key));
        return report;
    }
}
