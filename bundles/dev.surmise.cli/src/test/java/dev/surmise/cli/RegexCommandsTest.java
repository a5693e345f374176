package dev.surmise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.Cancellation;
import dev.surmise.regex.Mode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegexCommandsTest {
    private final Terminal terminal;

    RegexCommandsTest(@TempDir Path folder) {
        terminal = new Terminal(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "@a", "-h", "--", "--mode", "\"a\"", "a=b", "-V1"})
    void anyPatternAndExamplePassUntouched(String text) {
        assertEquals(
                text + "\n",
                terminal.run("repair", "--regex=" + text, "--accept", text)
                        .exits(0)
                        .out());
        assertEquals(
                text + "\n",
                terminal.run("repair", "--regex", text, "--accept=" + text)
                        .exits(0)
                        .out());
    }

    @Test
    void anExpressionOfTheJdkNeedsNoProject() {
        String repaired = terminal.run("repair", "--regex=[a-c]", "--java", "s.matches(\"[a-c]+\")")
                .exits(0)
                .out();
        terminal.run("diff", repaired.strip(), "[a-c]+").exits(0).prints("the same strings");
    }

    @Test
    void anotherRegexIsAnOracle() {
        String repaired = terminal.run("repair", "--regex=\\d{3}", "--like", "[0-9][0-9][0-9][0-9]?")
                .exits(0)
                .out();
        terminal.run("diff", repaired.strip(), "\\d{3,4}").exits(0);
    }

    @Test
    void outKeepsARepairWithItsOracleAndExamplesAsASpec() throws IOException {
        terminal.run(
                        "repair",
                        "--regex=[a-c]",
                        "--like=[a-c]+",
                        "--reject=d",
                        "--answers=all.txt",
                        "--out=short-word.surmise")
                .exits(0)
                .says("Wrote short-word.surmise");
        terminal.run("repair", "--regex=a", "--like=a", "--block=One", "--out=b.surmise")
                .exits(0);
        assertTrue(terminal.read("b.surmise").startsWith("regex One"));
        String spec = terminal.read("short-word.surmise");
        assertTrue(spec.startsWith("regex ShortWord") && spec.contains("like") && spec.contains("rejects \"d\""), spec);
        assertTrue(spec.lines().count() < 10, spec);
        terminal.run("check", "short-word.surmise").exits(0);

        terminal.run("repair", "--regex=x", "--like=y+", "--max-queries=1", "--out=short-word.surmise")
                .exits(3)
                .says("is unchanged");
        assertEquals(spec, terminal.read("short-word.surmise"));
    }

    @Test
    void aTerminalShowsTheProgress() {
        new Terminal(terminal.folder(), 80, Cancellation.NEVER)
                .run("repair", "--regex=a", "--like=a+")
                .exits(0)
                .says("Repairing: 0 queries, 0 s");
    }

    @Test
    void optionsReachTheOraclesJvm() {
        String repaired = terminal.run(
                        "repair",
                        "--regex=[a-c]",
                        "--java=s.matches(System.getProperty(\"right\"))",
                        "--jvm-arg=-Dright=[a-c]+")
                .exits(0)
                .out();
        terminal.run("diff", repaired.strip(), "[a-c]+").exits(0);
    }

    @Test
    void aFailingOracleLeavesThePatternAsItWas() {
        Terminal.Result result = terminal.run("repair", "--regex=a+", "--command", "read s; echo maybe");
        assertEquals("a+\n", result.exits(4).says("\"maybe\"").out());
    }

    @Test
    void badInputIsRefusedWithItsCause() {
        terminal.run("repair", "--regex=a", "--like=a", "--jvm-arg=-ea")
                .exits(2)
                .says("--jvm-arg is for");
        terminal.run("repair", "--regex=a").exits(2).says("Nothing says what is right");
        terminal.run("repair", "--regex=a(", "--ask").exits(2).says("--regex: ");
        terminal.run("repair", "--regex=a", "--ask", "--like=a").exits(2).says("only one of");
        terminal.run("repair", "--regex=a", "--method=com.acme.Gone#m").exits(2).says("com.acme.Gone is not on");
        terminal.run("repair", "--regex=a", "--ask", "--answers=.").exits(2).says("Cannot write");
    }

    @Test
    void theManualsExamplesReadTheSameWithCrlfAndAByteOrderMark() throws IOException, Refusal {
        String page = Files.readString(Terminal.ROOT.resolve("docs/regex-oracles.md"));
        String text = page.split("```text\n", -1)[1].split("```", -1)[0];
        for (String saved : List.of(text, "\uFEFF" + text.replace("\n", "\r\n"))) {
            assertEquals(Map.of("1.2", true, "1.", false, "1.2\n", false, "", false), read(saved));
        }
    }

    @Test
    void answersAreAddedBelowWhatTheFileHas() throws IOException {
        terminal.write("mine.txt", "# my notes\n+ a");
        terminal.run("repair", "--regex=a", "--like=a", "--answers=mine.txt").exits(0);
        assertTrue(terminal.read("mine.txt").startsWith("# my notes\n+ a\n- "));
    }

    @Test
    void savedAnswersReadBack() throws Refusal {
        Map<String, Boolean> answers = Map.of("", true, " \"\\\r\n", false, "\ud800é\0\uFEFF", true, "# x", false);
        assertEquals(answers, read(ExampleFile.print(answers)));
    }

    @Test
    void aBadExampleIsNamedByItsLine() throws IOException {
        terminal.write("both.txt", "+ a\n\n- \"a\"\n");
        terminal.run("repair", "--examples=both.txt")
                .exits(2)
                .says("accepted by both.txt:1 and rejected by both.txt:3");
        terminal.write("open.txt", "+ a\n+ \"a\" b\n");
        terminal.run("repair", "--examples=open.txt").exits(2).says("open.txt:2: error:");
        terminal.write("notes.txt", "my notes\n");
        terminal.run("repair", "--regex=a", "--like=a", "--answers=notes.txt")
                .exits(2)
                .says("notes.txt:1: error:");
        assertEquals("my notes\n", terminal.read("notes.txt"));
    }

    @Test
    void aPersonIsNotAskedTwiceAndMayStop() throws IOException {
        String asked = answer("what\ny\n").exits(3).says("Answer y or n").err();
        String question = asked.substring(asked.indexOf("Accept "), asked.indexOf("[y/n]"));
        assertTrue(terminal.read("answers.txt").startsWith("# surmise answers 1\n+ "));
        assertFalse(answer("").exits(3).says("Accept ").err().contains(question));
    }

    @Test
    void diffNamesAStringForEachSide() {
        assertEquals(
                "Only the first accepts \"-\"\nOnly the second accepts \"@\"\n",
                terminal.run("diff", "-a?", "@|-a").exits(1).out());
        terminal.run("diff", "--mode=find", "a+", "a").exits(0);
        terminal.run("diff", "(a|b)\\1", "aa|bb").exits(0).says("not a proof");
        terminal.run("diff", "a", "(").exits(2).says("The second regex");
    }

    private Terminal.Result answer(String typed) {
        InputStream keyboard = System.in;
        System.setIn(new ByteArrayInputStream(typed.getBytes(UTF_8)));
        try {
            return terminal.run("repair", "--regex=[a-z]+\\d", "--ask", "--answers=answers.txt");
        } finally {
            System.setIn(keyboard);
        }
    }

    private static Map<String, Boolean> read(String text) throws Refusal {
        Examples examples = new Examples(Mode.MATCHES);
        ExampleFile.readAnswers(new TextFile(Path.of("a.txt"), Path.of("a.txt"), text), examples);
        return examples.gathered().verdicts();
    }
}
