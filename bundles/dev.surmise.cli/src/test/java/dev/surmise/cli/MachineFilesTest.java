package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineFilesTest {
    private final Terminal terminal;
    private final String spec;

    MachineFilesTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        spec = example("diagram.md", "surmise");
        terminal.write("File.surmise", spec);
    }

    @Test
    void theManualShowsWhatConvertWritesAndDraws() throws IOException {
        terminal.run("convert", "File.surmise", "file.json").exits(0);
        assertEquals(example("json.md", "json"), terminal.read("file.json"));
        terminal.run("convert", "file.json", "file.svg").exits(0);
        assertEquals(ManualTest.page("state-machine.svg"), terminal.read("file.svg"));
        terminal.run("convert", "file.json", "Back.surmise").exits(0);
        assertEquals(spec, terminal.read("Back.surmise"));
    }

    @Test
    void theManualShowsWhatDiffPrints() throws IOException {
        terminal.write("New.surmise", spec.replace("flush?   -> Open", "flush? -> Dirty"));
        assertEquals(
                example("diff.md", "console"),
                "$ surmise diff File.surmise New.surmise\n"
                        + terminal.run("diff", "File.surmise", "New.surmise")
                                .exits(1)
                                .out());
    }

    @Test
    void diffIgnoresNamesAndCountsAndSaysWhereATraceEnds() throws IOException {
        terminal.write(
                "file.json", example("json.md", "json").replace("Dirty", "S2").replace("5200", "1"));
        terminal.run("diff", "File.surmise", "file.json").exits(0).prints("They accept the same traces.");
        terminal.write("Lax.surmise", spec.replace("location Open", "accepting location Open"));
        terminal.run("diff", "file.json", "Lax.surmise")
                .exits(1)
                .prints(
                        "Only Lax.surmise accepts the trace: open\nIn file.json, it ends in Open, which is not accepting.");
        terminal.write("Lamp.surmise", Terminal.LAMP);
        terminal.run("diff", "file.json", "Lamp.surmise").exits(2).says("the state machine File");
    }

    @Test
    void hidesRareEdgesOnlyInPictures() throws IOException {
        terminal.run("convert", "File.surmise", "file.dot", "--hide-below", "10")
                .exits(0)
                .says("Hidden: 1 of 7 edges");
        assertFalse(terminal.read("file.dot").contains("discard"));
        terminal.run("convert", "File.surmise", "file.json", "--hide-below", "10")
                .exits(2)
                .says("only for drawing");
    }

    @Test
    void jsonGoesBackIntoItsBlockAndTheRestStays() throws IOException {
        String commented = Terminal.LAMP
                + spec.replace("seen 5200", "seen 5200 // mostly")
                        .replace("  location Dirty", "  // Unsaved.\n  location Dirty");
        terminal.write("File.surmise", commented.replace("\n", "\r\n"));
        terminal.write("file.json", example("json.md", "json").replace("5200", "5201"));
        terminal.run("convert", "file.json", "File.surmise").exits(0).says("kept the rest");
        assertEquals(commented.replace("5200", "5201").replace("\n", "\r\n"), terminal.read("File.surmise"));
    }

    @Test
    void whatNeedsATimedAutomatonSaysSo() {
        terminal.run("learn", "File.surmise").exits(2).says("'File' is a state machine");
        terminal.run("check", "File.surmise").exits(2).says("--traces");
        terminal.run("convert", "File.surmise", "file.xml").exits(2).says("UPPAAL XML holds only timed automata");
        assertFalse(terminal.has("file.xml"));
    }

    @Test
    void besideOtherBlocksAStateMachineIsNeverPassedOverInSilence() throws IOException {
        terminal.write("Both.surmise", Terminal.LAMP + spec);
        terminal.run("convert", "Both.surmise", "both.json").exits(2).says("--block");
        terminal.run("convert", "Both.surmise", "both.json", "--automaton", "File")
                .exits(0);
        terminal.write("Both.surmise", spec + "regex R = /a/ { accepts \"a\" }");
        terminal.run("check", "Both.surmise").exits(0).says("File is a state machine");
    }

    private static String example(String page, String language) throws IOException {
        String text = ManualTest.page(page);
        return ManualTest.block(text.substring(text.indexOf("## State machines")), language);
    }
}
