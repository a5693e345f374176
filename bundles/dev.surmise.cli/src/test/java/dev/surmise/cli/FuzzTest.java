package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.timed.saving.RunFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No reader crashes or hangs, whatever it is given. {@code -Dfuzz.rounds=5000} searches for longer. */
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 40);
    private static final List<String> NESTINGS = List.of("[", "{\"a\":", "(", "<a>", "\"", "a,", "/*", "a ");

    private final Terminal terminal;
    private final Mangler mangler = new Mangler(Long.getLong("fuzz.seed", 1));

    FuzzTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        terminal.write("Lamp.surmise", ManualTest.block(ManualTest.page("json.md"), "surmise"));
        terminal.write("machine.json", samples("json.md", "json").get(1));
    }

    @Test
    void specs() throws IOException {
        List<String> specs = new ArrayList<>(samples("language.md", "surmise"));
        specs.addAll(samples("input-generators.md", "surmise"));
        fuzz("in.surmise", specs, "convert in.surmise out.dot", "format in.surmise");
    }

    @Test
    void models() throws IOException {
        fuzz("in.json", samples("json.md", "json"), "convert in.json out.surmise", "diff in.json in.json");
        terminal.run("convert", "Lamp.surmise", "lamp.xml").exits(0);
        fuzz("in.xml", List.of(terminal.read("lamp.xml")), "convert in.xml out.json");
    }

    @Test
    void tracesAndLogs() throws IOException {
        fuzz("in.txt", samples("trace-files.md", "csv|json|text"), "check machine.json --traces in.txt");
        fuzz("in.csv", samples("logs.md", "csv"), "check Lamp.surmise --traces in.csv");
    }

    @Test
    void examples() throws IOException {
        fuzz("in.txt", samples("regex-oracles.md", "text"), "repair --regex=a --examples in.txt --time-limit 0.01");
    }

    @Test
    void patterns() {
        for (int round = 0; round < ROUNDS; round++) {
            String pattern = mangler.mangle("(?i)^(?<a>[a-f&&[^c]]{1,3}|\\Qx.\\E|\\p{Lu}+?)(?=\\d)\\k<a>\\x41*+$");
            survives(pattern, "diff", "--patterns", "--", pattern, "a");
        }
    }

    @Test
    void savedRuns() throws IOException {
        String saved = Files.readString(
                Terminal.ROOT.resolve("bundles/dev.surmise.cli/src/test/resources/lamp-version-1.run"));
        int refused = 0;
        for (int round = 0; round < 10 * ROUNDS; round++) {
            try {
                RunFile.read(mangler.mangle(saved));
            } catch (BadInputException e) {
                refused++;
            }
        }
        assertTrue(refused > 0);
    }

    private void fuzz(String file, List<String> samples, String... commands) throws IOException {
        List<String> texts = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            texts.add(mangler.mangle(samples.get(round % samples.size())));
        }
        for (String opening : NESTINGS) {
            String sample = samples.get(0);
            texts.add(sample.substring(0, sample.length() / 2) + opening.repeat(20_000));
            texts.add(opening.repeat(20_000));
        }
        for (String text : texts) {
            terminal.write(file, text);
            Stream.of(commands).forEach(command -> survives(text, command.split(" ")));
        }
    }

    private void survives(String input, String... command) {
        String shown = String.join(" ", command) + " on:\n" + input.substring(0, Math.min(input.length(), 3000));
        Terminal.Result result = assertTimeoutPreemptively(Duration.ofMinutes(1), () -> terminal.run(command), shown);
        assertNotEquals(ExitCode.INTERNAL_ERROR, result.code(), result.err() + shown);
    }

    private static List<String> samples(String page, String languages) throws IOException {
        return Pattern.compile("```(?:" + languages + ")\n(.*?)```", Pattern.DOTALL)
                .matcher(ManualTest.page(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
