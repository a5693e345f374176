package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InferManualTest {
    private final Terminal terminal;

    InferManualTest(@TempDir Path folder) {
        terminal = new Terminal(folder);
    }

    @Test
    void eachExampleOfAFormatHoldsTheSameTraces() throws IOException {
        String page = ManualTest.page("trace-files.md");
        terminal.write("file.json", """
                {"initial": "A", "accepting": ["D"], "edges": [
                  {"from": "A", "action": "open", "to": "B"}, {"from": "B", "action": "read", "to": "C"},
                  {"from": "B", "action": "close", "to": "D"}, {"from": "C", "action": "close", "to": "D"}]}
                """);
        List<String> examples = Pattern.compile("(?s)```(?:text|csv|json)\n(.*?)```")
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .toList();
        assertEquals(6, examples.size());
        String regex = ManualTest.block(page, "sh").replaceAll("(?s).*'(.*)'.*", "$1");
        for (String example : examples) {
            terminal.write("example", example);
            Terminal.Result result = example.contains("INFO")
                    ? terminal.run("check", "file.json", "--traces", "example", "--regex", regex)
                    : terminal.run("check", "file.json", "--traces", "example");
            result.exits(0)
                    .says(
                            example.contains("!")
                                    ? "4 traces"
                                    : example.startsWith("3") ? "3 traces" : "2 traces with 5 events");
        }
    }

    @Test
    void theInferPageShowsWhatItsCommandsPrint() throws IOException {
        String page = ManualTest.page("infer.md");
        String log = Terminal.ROOT.resolve("examples/orders/orders.csv").toString();
        terminal.run("infer", log, "--out", "Orders.surmise").exits(0);
        String written = terminal.read("Orders.surmise");
        assertEquals(ManualTest.block(page, "surmise"), written.substring(written.indexOf("automaton Orders")));
        terminal.write("tuesday.csv", ManualTest.block(page, "csv"));
        assertEquals(
                ManualTest.block(page, "text"),
                terminal.run("check", "Orders.surmise", "--traces", "tuesday.csv")
                        .exits(1)
                        .out());
    }
}
