package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    private static final String LAMP = Terminal.LAMP;

    private final Terminal terminal;

    CheckCommandTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        terminal.addLamp("lamp.sh");
    }

    @Test
    void saysWhatWasTestedAndLeavesNoProcess() throws IOException {
        assertEquals(
                "",
                check(LAMP)
                        .exits(0)
                        .says("tests that cover every edge, ignored input and guard boundary")
                        .out());
        terminal.assertNoLampRuns();
    }

    @Test
    void printsWhatTheManualShows() throws IOException {
        String manual = Files.readString(Terminal.ROOT.resolve("docs/checking.md"));
        terminal.write("monday.csv", ManualTest.block(manual, "csv"));

        String fault = check(ManualTest.block(manual, "surmise"))
                .exits(1)
                .prints("Lamp.surmise:")
                .out();
        String breach = terminal.run("check", "Lamp.surmise", "--traces", "monday.csv")
                .exits(1)
                .says("in 1 of 2 runs")
                .out();

        assertTrue(manual.contains(fault), fault);
        assertTrue(manual.contains(breach), breach);
    }

    @Test
    void thePastedScenarioFitsTheSpecAndFailsOnTheSystem() throws IOException {
        String spec = LAMP.replace("5s", "7s");
        String out = check(spec).exits(1).prints("Lamp.surmise:13:5: error: ").out();

        Terminal.Result again = check(plus(spec, out.substring(out.indexOf("scenario \""))));

        again.exits(1).prints("The system fails the scenario").prints("(2)\" {");
        assertFalse(again.err().contains("warning"), again.err());
    }

    @Test
    void aSpecWithOtherLineEndsAndAByteOrderMarkGivesTheSameReport() throws IOException {
        String spec = LAMP.replace("5s", "7s");
        assertEquals(check(spec), check("\uFEFF" + spec.replace("\n", "\r\n")));
    }

    @Test
    void checksEachBlockAndEachExample() throws IOException {
        String spec = LAMP + LAMP.replace("automaton Lamp", "automaton Other").replace("on! reset", "off! reset")
                + "regex Digits = /\\d+/ {\n  accepts \"1\", \"x\"\n}\n";

        check(spec)
                .exits(1)
                .says("Lamp: the system agrees")
                .says("Other: the system differs from the spec in 1 place")
                .says("Digits fails 1 of 2 examples")
                .prints("The regex rejects \"x\"");
        check(spec, "--block", "Lamp").exits(0);
        check(spec, "--block", "Lump").exits(2).says("no block 'Lump'");
    }

    @Test
    void aFailingExampleIsToldOnce() throws IOException {
        Terminal.Result result =
                check("regex Digits = /\\d+/ { accepts \"x\" }").exits(1).prints("The regex rejects \"x\"");
        assertEquals("Digits fails 1 of 1 example.", result.err().strip());
    }

    @Test
    void namesInputsThatOnlyOneSideHas() throws IOException {
        check(LAMP.replace("press", "push"))
                .exits(1)
                .prints("The system lacks the input 'push', which the spec has.")
                .prints("The spec lacks the input 'press', which the system has.");
    }

    @Test
    void aBlockWithoutLocationsIsCheckedByItsScenarios() throws IOException {
        String bare = LAMP.substring(0, LAMP.indexOf("  clocks")) + "}\n";

        check(bare).exits(2).says("has no locations and no scenarios");
        check(plus(bare, "scenario \"s\" { press? on! wait 5s off! }")).exits(0).says("agrees with 1 scenario.");
        check(plus(bare, "scenario \"s\" { press? on! wait 6s off! }")).exits(1);
    }

    @Test
    void whatGivesNoTestDoesNotPass() throws IOException {
        check("regex R = /a/ {}").exits(2).says("nothing to check");
        check(LAMP.replaceFirst(" *system .*\n", "")).exits(2).says("has no system to test");
        check(LAMP.replace("when c >= 5s -> Dark", "-> Lit")).exits(2).says("No system can follow");
        check(LAMP, "--max-tests", "1").exits(3).says("Stopped at the limit on tests");
        new Terminal(terminal.folder(), 0, () -> true)
                .run("check", "Lamp.surmise")
                .exits(3);
    }

    @Test
    void aFailingSystemIsShownWithItsShortestTest() throws IOException {
        check(LAMP, "--command", "sh lamp.sh 'exit 7'").exits(4).says("The shortest test that shows it");
        check(LAMP, "--command", "exit 1").exits(4).says("Lamp was not tested.");
    }

    @Test
    void checksJsonAgainstACommand() throws IOException {
        terminal.write("Lamp.surmise", LAMP.replace("5s", "4s"));
        terminal.run("convert", "Lamp.surmise", "lamp.json").exits(0);

        terminal.run("check", "lamp.json", "--command", "sh lamp.sh", "--unit", "s", "--resolution", "1s")
                .exits(1)
                .prints("lamp.json: error: The system does not follow 'off! when c >= 4s -> Dark' in Lit.");
    }

    @Test
    void holdsALogAgainstTheSpecWithoutRunningItsSystem() throws IOException {
        String log = "trace,time,event\n1,2,press?\n1,2,on!\n1,7,off!\n";
        terminal.write("good.csv", log);
        terminal.write("odd.csv", log + "1,8,kick?\n");

        check(LAMP, "--traces", "good.csv").exits(0).says("It has 1 run, and takes 2 of 3 edges.");
        check(LAMP, "--traces", "odd.csv").exits(1).prints("odd.csv:5: error: Run 1 has the input 'kick'");
        check(LAMP, "--traces", "good.csv", "--command", "true").exits(2).says("either a system or a log");
        assertFalse(terminal.has("pids"));
    }

    @Test
    void aLogIsNotHeldAgainstSilentTimeoutsThatStopTime() throws IOException {
        terminal.write("log.csv", "time,event\n2,press?\n2,on!\n9,press?\n");

        check(LAMP.replace("off! when c >= 5s -> Dark", "when c >= 5s -> Lit"), "--traces", "log.csv")
                .exits(2)
                .says("Lamp.surmise: error: In location Lit, silent time-outs follow each other for ever");
    }

    @Test
    void namesTheSilentTimeoutsBeforeADifference() throws IOException {
        terminal.write("log.csv", "time,event\n2,press?\n2,on!\n8,press?\n9,end\n");

        check(LAMP.replace("off! when", "when"), "--traces", "log.csv")
                .exits(1)
                .prints("does not follow 'press? / on! reset c -> Lit' in Dark.")
                .prints("The cause may be the silent time-out 'when c >= 5s -> Dark' in Lit");
    }

    @Test
    void saysHowToNameALog() throws IOException {
        check(LAMP, "monday.csv").exits(2).says("Name a log with --traces");
        terminal.run("learn", "monday.CSV").exits(2).says("Name a log with --traces");
    }

    private Terminal.Result check(String spec, String... options) throws IOException {
        terminal.write("Lamp.surmise", spec);
        return terminal.run(Stream.concat(Stream.of("check", "Lamp.surmise"), Stream.of(options))
                .toArray(String[]::new));
    }

    private static String plus(String spec, String scenario) {
        return spec.substring(0, spec.lastIndexOf('}')) + scenario + "\n}\n";
    }
}
