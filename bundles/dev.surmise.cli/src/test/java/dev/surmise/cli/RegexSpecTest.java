package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.Specifications;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegexSpecTest {
    private static final String SPEC = "\uFEFF" + """
            // Untidy, and it stays so.
            regex Code=/\\d{3}/ { oracle like /[0-9]{3,4}/   accepts "1234" }
            regex Word = /[a-z]+/ { accepts "a" }
            """.replace("\n", "\r\n");

    private final Terminal terminal;

    RegexSpecTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        terminal.write("R.surmise", SPEC);
    }

    @Test
    void theExampleIsRepairedAgainstAMethodOfItsProject() throws BadInputException {
        String text = terminal.run(
                        "repair",
                        Terminal.ROOT
                                .resolve("examples/version/Version.surmise")
                                .toString())
                .exits(0)
                .out();

        terminal.run("diff", pattern(text, 0), "\\d+\\.\\d+(\\.\\d+)?").exits(0);
    }

    @Test
    void writesOnlyTheLiteralOfTheChosenBlock() throws IOException, BadInputException {
        terminal.run("repair", "R.surmise").exits(2).says("Give --block one of: Code, Word.");
        String printed =
                terminal.run("repair", "R.surmise", "--block", "Code").exits(0).out();
        assertEquals(SPEC, terminal.read("R.surmise"));
        terminal.run("repair", "R.surmise", "--block", "Code", "--write")
                .exits(0)
                .says("Wrote R.surmise");
        String pattern = pattern(printed, 0);
        terminal.run("diff", pattern, "\\d{3,4}").exits(0);
        assertEquals(SPEC.replace("\\d{3}", pattern), terminal.read("R.surmise"));
        assertEquals(printed, terminal.read("R.surmise"));
    }

    @Test
    void optionsOverrideLinesAndExamplesAdd() {
        terminal.run("repair", "R.surmise", "--block", "Code", "--java", "s.matches(\"\\\\d{3,5}\")")
                .exits(0)
                .prints("/\\d{3,5}/");
        terminal.run("repair", "R.surmise", "--block", "Word", "--regex=[a-c]", "--mode", "find", "--accept", "1b")
                .exits(0)
                .prints("/[a-c]/");
        terminal.run("repair", "R.surmise", "--block", "Word", "--reject", "a")
                .exits(2)
                .says("accepted by the spec and rejected by --reject");
    }

    @Test
    void aSpecsCommandRunsInItsFolderAndAFailureLeavesTheSpecAlone() throws IOException {
        String spec = "regex A = /a/ { oracle command \"sh oracle.sh\" }";
        terminal.write("sub/A.surmise", spec);
        terminal.write("sub/oracle.sh", "read line; echo perhaps");
        terminal.run("repair", "sub/A.surmise", "--write")
                .exits(4)
                .says("perhaps")
                .says("is unchanged");
        assertEquals(spec, terminal.read("sub/A.surmise"));
    }

    @Test
    void aBlockWithoutAPatternGetsOne() throws IOException {
        terminal.write("N.surmise", "regex N { oracle like /\\d+/ accepts \"12\" }");
        terminal.run("repair", "N.surmise").exits(0).prints("regex N = /\\d+/ {");
    }

    @Test
    void expectationsComeFromOptionsFilesAndBlocks() throws IOException {
        assertEquals(
                List.of("a", "b"),
                List.of(repaired("--regex=,", "--split", "a, b", "[\"a\", \"b\"]")
                        .split("a, b", 0)));
        assertEquals(
                "a-",
                repaired("--regex=\\d", "--replace", "a12", "-", "a-")
                        .matcher("a12")
                        .replaceAll("-"));
        assertEquals(
                "a",
                repaired("--regex=\\d+", "--match", "a-1", "-1").matcher("a-1").replaceAll(""));
        terminal.write("e.txt", "+ 1\r\nreplace \"a12\" with \"#\" -> \"a#\"\r\n");
        assertEquals(
                "a#",
                repaired("--regex=\\d", "--examples", "e.txt").matcher("a12").replaceAll("#"));
        terminal.write("S.surmise", "regex S = /\\d/ { mode find match \"a12\" -> \"12\" }");
        terminal.run("repair", "S.surmise", "--write").exits(0);
        assertEquals("", terminal.run("convert", "S.surmise", "s.dot").exits(0).err());
    }

    @Test
    void refusesBadUsageWithItsPlace() throws IOException {
        terminal.run("repair", "\\d+", "--accept", "a").exits(2).says("--regex=R");
        terminal.run("repair", "--regex=a", "--accept", "a", "--write").exits(2).says("--write needs");
        terminal.run("repair", "--regex=a", "--match", "a").exits(2).says("TEXT MATCH");
        terminal.run("repair", "--regex=a", "--match", "ab", "a").exits(2).says("mode find");
        terminal.run("repair", "--regex=a", "--split", "a", "a").exits(2).says("JSON array");
        terminal.write("e.txt", "+ a\nsplit \"a\" \"b\"");
        terminal.run("repair", "--regex=a", "--examples", "e.txt").exits(2).says("e.txt:2: error: ");
    }

    @Test
    void aRegexAndAnAutomatonMayShareTheirName() throws IOException {
        terminal.write("Both.surmise", Terminal.LAMP + "regex Lamp = /a+/ {}");
        terminal.run("convert", "Both.surmise", "automaton.dot", "--automaton", "Lamp")
                .exits(0);
        terminal.run("convert", "Both.surmise", "regex.dot", "--block", "Lamp").exits(0);
        assertTrue(terminal.read("automaton.dot").contains("Dark"));
        assertFalse(terminal.read("regex.dot").contains("Dark"));
    }

    @Test
    void drawsARegexAndAFailingExampleStopsNoOtherBlock() throws IOException {
        terminal.write("Both.surmise", Terminal.LAMP + SPEC + "regex Twice = /(a)\\1/ {}");
        terminal.run("convert", "Both.surmise", "lamp.json").exits(0).says("warning: The regex rejects \"1234\"");
        terminal.run("format", "Both.surmise").exits(0);
        terminal.addLamp("lamp.sh");
        terminal.run("learn", "Both.surmise").exits(0).prints(SPEC);
        terminal.run("convert", "Both.surmise", "word.dot", "--block", "Word").exits(0);
        terminal.run("convert", "Both.surmise", "lamp.json", "--block", "Lamp").exits(0);
        assertTrue(terminal.read("word.dot").contains("n1 [label=\"1\", peripheries=2]"));
        terminal.run("convert", "Both.surmise", "x.svg", "--block", "Twice")
                .exits(2)
                .says("back reference");
        terminal.run("convert", "Both.surmise", "x.json", "--block", "Word")
                .exits(2)
                .says("only automata");
    }

    @Test
    void theManualsBlocksAreRepairedAndDrawn() throws IOException, BadInputException {
        String page = Files.readString(Terminal.ROOT.resolve("docs/regex-blocks.md"));
        List<String> blocks = Pattern.compile("(?s)```surmise\n(.*?)```")
                .matcher(page)
                .results()
                .map(it -> it.group(1))
                .toList();
        assertTrue(Files.readString(Terminal.ROOT.resolve("examples/version/Version.surmise"))
                .endsWith(blocks.get(0)));
        terminal.write("V.surmise", blocks.get(0));
        terminal.run("convert", "V.surmise", "v.svg").exits(0);
        assertEquals(Files.readString(Terminal.ROOT.resolve("docs/regex-blocks.svg")), terminal.read("v.svg"));
        String repaired = terminal.run(
                        "repair", terminal.write("M.surmise", blocks.get(1)).toString())
                .exits(0)
                .out();
        assertEquals(List.of(), Specifications.parse(repaired).warnings());
    }

    private static String pattern(String spec, int block) throws BadInputException {
        return Specifications.parse(spec).regexes().get(block).pattern().orElseThrow();
    }

    private Pattern repaired(String... options) {
        String[] arguments = Stream.concat(Stream.of("repair", "--mode", "find"), Stream.of(options))
                .toArray(String[]::new);
        return Pattern.compile(terminal.run(arguments).exits(0).out().replaceFirst("\n$", ""));
    }
}
