package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffCommandTest {
    private static final String SAME = "They behave the same, for all inputs at all times.\n";
    private static final String SLOWER = Terminal.LAMP.replace(">= 5s", ">= 8s");

    private final Terminal terminal;

    DiffCommandTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        terminal.write("Lamp.surmise", Terminal.LAMP);
    }

    @Test
    void theManualShowsWhatItPrints() throws IOException {
        String[] fenced =
                Files.readString(Terminal.ROOT.resolve("docs/diff.md")).split("```\\w*\n", -1);
        terminal.write("Old.surmise", fenced[1]);
        terminal.write("New.surmise", fenced[1].replace("30s", "45s"));
        assertEquals(
                fenced[3],
                "$ surmise diff Old.surmise New.surmise\n"
                        + terminal.run("diff", "Old.surmise", "New.surmise")
                                .exits(1)
                                .out());
    }

    @Test
    void saysWhenTheQuietSideWouldAnswer() throws IOException {
        terminal.write("Slow.surmise", SLOWER);
        terminal.run("diff", "Lamp.surmise", "Slow.surmise")
                .exits(1)
                .prints("Lamp.surmise gives off!, but Slow.surmise gives nothing (its next output is off!, 3s later).");
    }

    @Test
    void aConvertedFileBehavesTheSame() {
        terminal.run("convert", "Lamp.surmise", "lamp.xml").exits(0);
        terminal.run("diff", "Lamp.surmise", "lamp.xml").exits(0).prints(SAME);
        terminal.run("convert", "Lamp.surmise", "lamp.json").exits(0);
        assertEquals(
                SAME, terminal.run("diff", "lamp.json", "Lamp.surmise").exits(0).out());
    }

    @Test
    void lineEndingsAndAByteOrderMarkDoNotCount() throws IOException {
        terminal.write("Saved.surmise", "\uFEFF" + Terminal.LAMP.replace("\n", "\r\n"));
        terminal.run("diff", "Lamp.surmise", "Saved.surmise").exits(0).prints(SAME);
    }

    @Test
    void plainTimesNeedAUnitBesidePhysicalOnes() throws IOException {
        terminal.write(
                "Plain.surmise", Terminal.LAMP.replaceAll("system .*", "").replace("5s", "5000"));
        terminal.run("diff", "Lamp.surmise", "Plain.surmise").exits(2).says("Name their unit with --unit.");
        terminal.run("diff", "Lamp.surmise", "Plain.surmise", "--unit", "ms").exits(0);
        terminal.run("diff", "Lamp.surmise", "Plain.surmise", "--unit", "s").exits(1);
    }

    @Test
    void namesAnInputThatOneSideLacks() throws IOException {
        terminal.write("Other.surmise", Terminal.LAMP.replace("press", "push"));
        terminal.run("diff", "Lamp.surmise", "Other.surmise")
                .exits(1)
                .prints("The input press? is not declared in Other.surmise, so it is ignored there.");
    }

    @Test
    void pairsBlocksByNameAndReportsThoseWithoutAPartner() throws IOException {
        terminal.write("A.surmise", Terminal.LAMP + "regex Id = /\\d+/ {}\nregex Word = /a/ {}\n");
        terminal.write("B.surmise", Terminal.LAMP + "regex Id = /\\d*/ {}\n");
        assertEquals(
                "Lamp:\n" + SAME
                        + "\nId:\nOnly B.surmise accepts \"\"\n\nWord:\nOnly A.surmise describes this regex.\n",
                terminal.run("diff", "A.surmise", "B.surmise").exits(1).out());
        terminal.run("diff", "A.surmise", "B.surmise", "--block", "Lamp").exits(0);
        terminal.run("diff", "A.surmise", "B.surmise", "--block", "Word")
                .exits(2)
                .says("B.surmise: error: The file has no block 'Word' with locations or a pattern."
                        + " Give --block one of: Lamp, Id.");
    }

    @Test
    void comparesTwoBlocksOfOneFile() throws IOException {
        terminal.write("Both.surmise", Terminal.LAMP + SLOWER.replace("Lamp", "Slow"));
        terminal.run("diff", "Both.surmise", "Both.surmise", "--block", "Lamp", "--block", "Slow")
                .exits(1)
                .prints("Lamp gives off!, but Slow gives nothing");
        terminal.run("convert", "Lamp.surmise", "lamp.json").exits(0);
        terminal.run("diff", "Both.surmise", "lamp.json").exits(2).says("one of: Lamp, Slow.");
        terminal.run("diff", "Both.surmise", "lamp.json", "--block", "Slow").exits(1);
    }

    @Test
    void anAutomatonCannotBeComparedWithARegex() throws IOException {
        terminal.write("Id.surmise", "regex Id = /a/ {}");
        terminal.run("diff", "Lamp.surmise", "Id.surmise")
                .exits(2)
                .says("Lamp.surmise has the automaton Lamp, and Id.surmise has the regex Id.");
    }

    @Test
    void aMistypedOrBrokenFileIsRefused() throws IOException {
        terminal.run("diff", "Lamp.surmise", "Lmap.surmise").exits(2).says("Lmap.surmise: error: Cannot read");
        terminal.write("Broken.surmise", "automaton {");
        terminal.run("diff", "Broken.surmise", "Lamp.surmise").exits(2).says("Broken.surmise:1:");
    }

    @Test
    void regexesThatLookLikeFileNamesStayRegexes() {
        assertEquals("", terminal.run("diff", ".*\\.json", ".+\\.json").exits(1).err());
        terminal.run("diff", "a.json", "b.json")
                .exits(1)
                .prints("Only the first")
                .says("read as regexes");
        terminal.run("diff", "Lamp.surmise", "Lamp\\.surmise").exits(1).prints("Only the first");
        terminal.run("diff", "--patterns", "Lamp.surmise", "Lamp.surmise")
                .exits(0)
                .prints("same strings");
    }

    @Test
    void aCancelEndsItWithoutAResult() {
        Terminal.Result result =
                new Terminal(terminal.folder(), 0, () -> true).run("diff", "Lamp.surmise", "Lamp.surmise");
        assertEquals("", result.exits(3).says("Stopped before").out());
    }
}
