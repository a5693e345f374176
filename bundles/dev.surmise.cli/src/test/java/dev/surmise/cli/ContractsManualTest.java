package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs the commands of docs/contracts.md on its example, and the tests that they write. */
class ContractsManualTest {
    private static final String LOOP_INSERT = """
            public void insert(int number) {
                SortedList node = this;
                for (; node.value < number; node = node.next) {
                    node.size++;
                }
                SortedList rest = new SortedList();
                rest.become(node);
                node.value = number;
                node.next = rest;
                node.size++;
            }
            """;

    private final String page = ManualTest.page("contracts.md");
    private final String example =
            Files.readString(Terminal.ROOT.resolve("examples/src/main/java/examples/SortedList.java"));
    private final Terminal terminal;
    private final Path classes;

    ContractsManualTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        classes = folder.resolve("classes");
        compile(example);
    }

    @Test
    void theChecksPassOnARewriteAndFailOnABreak() throws IOException, ClassNotFoundException {
        Terminal.Result result = command("--out new-tests").exits(0).says("void insert(int number): withstood");
        ManualTest.block(page, "java").lines().forEach(result::prints);
        WrittenTests.compile(terminal.folder().resolve("new-tests"), classes);
        assertEquals("", failures("ContractTest"));

        String rewritten = example.replaceFirst("(?s)public void insert.*?\n    }\n", LOOP_INSERT);
        assertTrue(rewritten.contains(LOOP_INSERT));
        compile(rewritten);
        assertEquals("", failures("ContractTest"));

        compile(example.replace("next.insert(number);", "next.insert(number - 1);"));
        assertTrue(failures("ContractTest").contains("isPermutationOf"));
    }

    @Test
    void theBreachTestFailsUntilTheBugIsFixed() throws IOException, ClassNotFoundException {
        Terminal.Result result = command("--out found").exits(1);
        // Which numbers show the bug is the search's own affair.
        String numbers = "\\(-?\\d+\\)";
        assertTrue(
                result.err()
                        .replaceAll(numbers, "")
                        .contains(ManualTest.block(page, "text").replaceAll(numbers, "")),
                result.err());
        JsonObject report = JsonParser.parseString(terminal.read("found.json"))
                .getAsJsonObject()
                .getAsJsonArray("classes")
                .get(0)
                .getAsJsonObject();
        assertEquals(1, report.getAsJsonArray("breaches").size());
        report.keySet().forEach(key -> assertTrue(page.contains("`" + key + "`"), key));

        WrittenTests.compile(terminal.folder().resolve("found"), classes);
        assertEquals("", failures("ContractTest"));
        assertTrue(failures("BreachTest").contains("invariant size =="));
        compile(example.replace("next.truncate(limit);", "next.truncate(limit); size = next.size + 1;"));
        assertEquals("", failures("BreachTest"));
    }

    @Test
    void aClassThatFailsDoesNotStopTheNext() throws IOException {
        terminal.write("src/examples/Empty.java", "package examples; final class Empty { private Empty() {} }");
        compile(example);
        terminal.run(
                        "contracts",
                        "examples.SortedList#insret",
                        "examples.Empty",
                        "--classpath",
                        "classes",
                        "--out",
                        "out")
                .exits(2)
                .says("insret")
                .says("examples.Empty: No contracts were inferred.");
        assertFalse(terminal.has("out/examples"));
    }

    /** Runs the manual's one command that has this text. */
    private Terminal.Result command(String part) {
        List<String> lines = page.lines()
                .filter(line -> line.startsWith("../surmise ") && line.contains(part))
                .toList();
        assertEquals(1, lines.size(), part);
        return terminal.run((lines.get(0).replace("../surmise ", "") + " --classpath classes").split(" "));
    }

    private void compile(String source) throws IOException {
        terminal.write("src/examples/SortedList.java", source);
        WrittenTests.compile(terminal.folder().resolve("src"), classes);
    }

    private String failures(String suffix) throws IOException, ClassNotFoundException {
        TestExecutionSummary summary = WrittenTests.run(classes, "examples.SortedList" + suffix);
        assertTrue(summary.getTestsStartedCount() > 0);
        return String.join(
                "\n",
                summary.getFailures().stream()
                        .map(it -> it.getException().toString())
                        .toList());
    }
}
