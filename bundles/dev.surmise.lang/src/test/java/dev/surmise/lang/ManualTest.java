package dev.surmise.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.lang.internal.Codes;
import dev.surmise.timed.automata.Run;
import dev.surmise.timed.automata.Scenario;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ManualTest {
    @Test
    void examplesAreFormattedAndTheirScenariosHold() throws IOException, BadInputException {
        for (String example : find("(?s)```surmise\n(.*?)```")) {
            assertEquals(example, Specifications.format(example));
            for (AutomatonBlock block : Specifications.parse(example).automata()) {
                block.scenarios()
                        .forEach(it -> play(it, new Run(block.automaton().orElseThrow())));
            }
        }
    }

    @Test
    void edgesInTheTableArePrintedAsTheyAreWritten() throws IOException, BadInputException {
        for (String edge : find("\\| `([^`]* -> L)` \\|")) {
            String text = "automaton A {\n  inputs a\n  outputs x, y\n  clocks c, d\n\n  initial location L { " + edge
                    + " }\n}\n";
            assertEquals(
                    text,
                    Specifications.print(Specifications.parse(text).automata().get(0)));
        }
    }

    @Test
    void listsEveryProblemCode() throws IOException, IllegalAccessException {
        List<String> codes = new ArrayList<>();
        for (Field code : Codes.class.getFields()) {
            codes.add((String) code.get(null));
        }
        assertEquals(
                codes.stream().sorted().toList(),
                find("\\| `([a-z-]+)` \\|").stream().sorted().toList());
    }

    private static void play(Scenario scenario, Run run) {
        for (Scenario.Step step : scenario.steps()) {
            if (step instanceof Scenario.Input input) {
                run.input(input.name());
            } else if (step instanceof Scenario.Output output) {
                assertEquals(Optional.of(output.name()), run.await(Time.ZERO).map(Run.Due::output));
            } else {
                run.pass(((Scenario.Wait) step).time());
            }
        }
    }

    private static List<String> find(String regex) throws IOException {
        String manual = Files.readString(Path.of("../../docs/language.md"));
        List<String> found = Pattern.compile(regex)
                .matcher(manual)
                .results()
                .map(it -> it.group(1))
                .toList();
        assertFalse(found.isEmpty());
        return found;
    }
}
