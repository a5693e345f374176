package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.timed.json.TimedJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class LearnCommandTest {
    private static final String WRONG = Terminal.LAMP.replace(">= 5s", ">= 9s");

    private final Terminal terminal;

    LearnCommandTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        terminal.addLamp("lamp.sh");
    }

    @Test
    void printsASpecThatCanBeLearnedAgain() throws IOException {
        String spec = terminal.run("learn", "--command", "sh lamp.sh", "--unit", "s", "--resolution", "1s")
                .exits(0)
                .prints("system command \"sh lamp.sh\" unit s resolution 1s")
                .prints(">= 5s")
                .says("tests")
                .out();
        terminal.write("Lamp.surmise", spec);
        assertEquals(spec, terminal.run("learn", "Lamp.surmise").exits(0).out());
        terminal.assertNoLampRuns();
    }

    @Test
    void writesJsonAndStartsFromIt() throws IOException, BadInputException {
        String[] system = {"--command=sh lamp.sh", "--resolution=1"};
        assertEquals(
                "",
                terminal.run("learn", system[0], system[1], "--automaton=Stairs", "--out=a.json")
                        .exits(0)
                        .out());
        assertEquals(2, TimedJson.read(terminal.read("a.json")).locations().size());
        terminal.run("learn", "a.json", system[0], system[1])
                .exits(0)
                .prints("automaton Stairs")
                .prints(">= 5");
    }

    @Test
    void namesTheResultAfterItsFile() throws IOException, BadInputException {
        terminal.run("learn", "--command=sh lamp.sh", "--resolution=1", "--out=hall-lamp.json")
                .exits(0);
        assertEquals("HallLamp", TimedJson.read(terminal.read("hall-lamp.json")).name());
    }

    @Test
    void runsASpecsCommandInItsFolderAndAnOptionsCommandInTheCurrentOne() throws IOException {
        terminal.addLamp("specs/lamp.sh");
        terminal.write("specs/Lamp.surmise", Terminal.LAMP);

        terminal.run("learn", "specs/Lamp.surmise").exits(0);
        assertTrue(terminal.has("specs/pids"));
        assertFalse(terminal.has("pids"));

        terminal.run("learn", "specs/Lamp.surmise", "--command", "sh lamp.sh").exits(0);
        assertTrue(terminal.has("pids"));
    }

    @Test
    void changesTheSpecOnlyWhenAsked() throws IOException {
        terminal.write("Lamp.surmise", WRONG);

        assertEquals(
                Terminal.LAMP, terminal.run("learn", "Lamp.surmise").exits(0).out());
        assertEquals(WRONG, terminal.read("Lamp.surmise"));

        assertEquals(
                "", terminal.run("learn", "Lamp.surmise", "--write").exits(0).out());
        assertEquals(Terminal.LAMP, terminal.read("Lamp.surmise"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--write", "--out=./Lamp.surmise"})
    void anUnconfirmedResultNeverReplacesTheSpec(String option) throws IOException {
        terminal.write("Lamp.surmise", WRONG);
        terminal.run("learn", "Lamp.surmise", option, "--max-tests=2")
                .exits(3)
                .says("is unchanged")
                .prints("automaton Lamp");
        assertEquals(WRONG, terminal.read("Lamp.surmise"));
    }

    @Test
    void keepsBothAnEditMadeDuringTheRunAndTheResult() throws IOException {
        terminal.write("Lamp.surmise", WRONG);
        terminal.run("learn", "Lamp.surmise", "--write", "--command", "echo // edit >>Lamp.surmise; sh lamp.sh")
                .exits(2)
                .says("has changed")
                .prints(Terminal.LAMP);
        assertTrue(terminal.read("Lamp.surmise").startsWith(WRONG + "// edit\n"));
    }

    @Test
    void aCancelledRunStillWritesItsBestModel() throws IOException, BadInputException {
        new Terminal(terminal.folder(), 0, () -> terminal.has("stop"))
                .run("learn", "--command=sh lamp.sh ': >stop; sleep 100'", "--resolution=1", "--out=a.json")
                .exits(3);
        assertEquals(List.of("press"), TimedJson.read(terminal.read("a.json")).inputs());
        terminal.assertNoLampRuns();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sleep 100                               | hung
            exit 7                                  | code 7
            echo gibberish                          | gibberish
            echo error it broke                     | it broke
            owed=buzz flood=buzz                    | buzz
            n=$((n + 1)); owed=tick$n               | tick
            """)
    void aFailingSystemGetsItsTestAndTheBestModel(String fault, String cause) throws IOException, BadInputException {
        terminal.run(
                        "learn",
                        "--command=sh lamp.sh '" + fault + "'",
                        "--resolution=1",
                        "--answer-timeout=" + (cause.equals("hung") ? 3 : 60),
                        "--out=a.json")
                .exits(4)
                .says(cause)
                .says("press? on!");
        assertEquals(List.of("press"), TimedJson.read(terminal.read("a.json")).inputs());
        terminal.assertNoLampRuns();
    }

    @Test
    void aRunThatLearnedNothingLeavesTheOldResult() throws IOException {
        terminal.write("a.json", "old");
        terminal.run("learn", "--command=sh lamp.sh", "--max-tests=0", "--out=a.json")
                .exits(3)
                .says("a.json is unchanged");
        assertEquals("old", terminal.read("a.json"));
    }

    @Test
    void aClassInPlaceOfASpecPointsToTheOption() {
        terminal.run("learn", "com.acme.Lamp").exits(2).says("--system com.acme.Adapter");
    }

    @Test
    void aSystemThatCannotStartLeavesTheOldResult() throws IOException {
        terminal.write("a.json", "old");
        terminal.run("learn", "--command=./absent", "--out=a.json").exits(4).says("absent");
        assertEquals("old", terminal.read("a.json"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --out=a.txt        | must end in .surmise, .json or .xml
            --out=none/a.json  | folder does not exist
            --write            | --write updates a .surmise spec
            --system=a.B       | --system, --command or --connect
            --horizon=1h       | Name the program's with --unit
            --resolution=0     | above zero
            --unit=weeks       | one of ns, us
            --max-tests=-1     | a whole number
            --threads=0        | from 1 to
            --time-limit=soon  | seconds above zero
            --sede=1           | --seed
            absent.surmise     | absent.surmise: error: Cannot read this file. It does not exist.
            """)
    void refusesBadUsageBeforeTheSystemStarts(String argument, String message) {
        terminal.run("learn", "--command=sh lamp.sh", argument).exits(2).says(message);
        assertFalse(terminal.has("pids"));
    }

    @Test
    void asksForWhatIsMissing() throws IOException {
        terminal.run("learn").exits(2).says("no system to run");
        terminal.write("Two.surmise", Terminal.LAMP + Terminal.LAMP.replace("Lamp", "Other"));
        terminal.run("learn", "Two.surmise").exits(2).says("--block one of: Lamp, Other");
        terminal.run("learn", "Two.surmise", "--automaton=Other").exits(0);
    }
}
