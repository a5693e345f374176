package dev.surmise.timed.logs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Scenario;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimedLogsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "trace,time,event\n1,1.5,a?\n1,1.5,b!\n1,4,end\n2,0,a?\n",
                "\uFEFFtrace,time,event\r\n1,1.5,a?\r\n\r\n1,1.5,b!\r\n,,\r\n1,4,END\r\n2,0,a?",
                "sep=;\nExport of 3 March;;\nRun ID;Time;Action\n1;1,5;a?\n1;1,5;b!\n1;4;end\n2;0;a?\n",
                "event\ttime\tlevel\tcase\na?\t1.5\tINFO\t1\na?\t0\tINFO\t2\nb!\t1.5\tWARN\t1\nend\t4\tINFO\t1\n",
                "1,1.5,a?\n1,1.5,b!\n1,4,end\n2,0,a?\n",
                "time,event\n1.5,a?\n1.5,b!\n4,end\n0,a?\n",
                "run, t, name, kind\n1, 15e-1, \"a\", IN\n1, 1.50, b, out\n1, 4, end,\n2, 0, a, input\n",
                "run,zeit,was\n1,101,start\n1,102.5,a?\n1,102.5,b!\n1,105,end\nrun,zeit,was\n2,7,start\n2,7,A?\n"
            })
    void readsTheSameRunsFromEachForm(String text) throws BadInputException {
        assertEquals("1: 1.5 a? b! 2.5 | 2: a?", runs(read(text)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2025-03-01T23:59:59.750Z | 2025-03-02T01:00:01+01:00",
                "2025-03-01 23:59:59,750 | 2025-03-02 00:00:01,000",
                "2025-03-01 23:59:59.75 UTC | 2025-03-02 00:00:01 UTC",
                "2025/03/01 23:59:59.75 | 2025/03/02 00:00:01",
                "01.03.2025 23:59:59.75 | 02.03.2025 00:00:01",
                "3/13/2025 11:59:59.75 PM | 3/14/2025 12:00:01 AM",
                "01/03/2025 10:00:00.75 | 01/03/2025 10:00:02",
                "01/Mar/2025:23:59:59.75 -0700 | 02/Mar/2025:00:00:01 -0700",
                "9:59:59.750 | 10:00:01",
                "1740873599750ms | 1740873601 s"
            })
    void startsARunOfTimestampsAtItsFirstRow(String first, String second) throws BadInputException {
        assertEquals("1: a? 1250ms b!", runs(read("time;event\n" + first + ";a?\n" + second + ";b!")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "time (ms)",
                "time_ms",
                "timeMillis",
                "Elapsed [ms]",
                "time（ms）",
                "time (msec.)",
                "Time (day 1) [ms]",
                "time (s) (ms)",
                "time (in ms since start)"
            })
    void takesTheUnitFromTheHeading(String heading) throws BadInputException {
        assertEquals("1: 2s a?", runs(read(heading + ",event\n2000,a?")));
    }

    @Test
    void takesDirectionsSpellingsAndTheUnitFromTheSpec() throws BadInputException {
        Vocabulary spec = new Vocabulary(List.of("start"), List.of("done"), Unit.SECONDS);
        assertEquals(
                "1: 1s start? 2s done! 1s",
                runs(TimedLogs.read("time,event\n1,start\n3,DONE\n4,end", LogFormat.GUESSED, spec)));
    }

    @Test
    void numbersThatLookLikeDatesAreTimesOnceTheyHaveAUnit() throws BadInputException {
        assertEquals("1: 45730250ms a?", runs(read("timestamp (s),event\n45730.250000,a?")));
    }

    @Test
    void followsTheUsersChoices() throws BadInputException {
        LogFormat format = new LogFormat(
                Optional.of("device"),
                Optional.of("3"),
                Optional.of("What"),
                Optional.empty(),
                Optional.empty(),
                Optional.of("dd/MM/yyyy HH:mm"));
        String text = "device,what,seen,event\nx,a?,01/02/2025 10:00,7\nx,b!,02/02/2025 10:00,8";
        assertEquals("x: a? 1d b!", runs(TimedLogs.read(text, format, Vocabulary.NONE)));
    }

    @Test
    void knowsTheLineOfEachStep() throws BadInputException {
        TimedLog log = read("Title\n\nrun,time,event,note\n1,1,a?,\"two\nlines\"\n2,1,a?\n1,2,b!\n1,3,end");
        assertEquals(List.of(4, 4, 7, 7, 8, 8), log.runs().get(0).lines());
    }

    @Test
    void warnsOfAColumnThatMayTellRunsApart() throws BadInputException {
        assertTrue(read("device,time,event\nx,1,a?\ny,2,a?")
                .warnings()
                .get(0)
                .message()
                .contains("'device'"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "time,event~1,a?~soon,b! | 3 | bad-time",
                "time,event~-1,a? | 2 | bad-time",
                "time,event~1,a?~,b! | 3 | bad-time",
                "time,event~1s,a?~2,b! | 3 | bad-time",
                "time,event~2,a?~1,b! | 3 | time-goes-back",
                "time,event~1,a?~2,b | 3 | unclear-direction",
                "time,event~1,a?~2, | 3 | missing-event",
                "time,event,dir~1,a?,out | 2 | bad-direction",
                "run,time,event~1,1,a?~,2,b! | 3 | missing-run",
                "run,time,event~1,1,a?~#N/A,2,b! | 3 | missing-run",
                "timestamp,event~45730.500011574,a?~45730.5000694,b! | 2 | unclear-time",
                "run,time,event~1,1,a?~1,2,5,b! | 3 | row-too-wide",
                "time,event~1,a?~2,\"b!~3,c! | 3 | bad-quotes",
                "time;event~1,500;a? | 2 | unclear-time",
                "time,event~01/02/2025 10:00,a?~02/02/2025 10:00,b! | 2 | unclear-time",
                "time,event~2025-02-28 10:00,a?~2025-02-30 10:00,b! | 3 | bad-time",
                "time,event~2025-02-28 10:00Z,a?~2025-02-28 11:00,b! | 3 | bad-time",
                "x,y,event~1,2,a? | 1 | missing-column",
                "time,timestamp,event~1,2,a? | 1 | unclear-column",
                "time,event | 1 | empty-log"
            })
    void namesTheLineOfAMistake(String text, int line, String code) {
        Problem problem = assertThrows(BadInputException.class, () -> read(text.replace('~', '\n')))
                .problems()
                .get(0);
        assertEquals(
                code + " " + line,
                problem.code() + " " + problem.range().orElseThrow().line());
    }

    @Test
    void reportsContradictoryRunsWithBothLines() throws BadInputException {
        String agreeing = "run,time,event\nx,1,a?\nx,6,b!\ny,1,a?\ny,5,end\n";
        read(agreeing).requireConsistent();
        TimedLog log = read(agreeing + "z,1,a?\nz,6,a?");
        String message = String.valueOf(
                assertThrows(BadInputException.class, log::requireConsistent).getMessage());
        assertTrue(
                message.contains("run 'x' gives b! after 5 (line 3), but run 'z' is silent for 5 (line 7)"), message);
    }

    @Property(seed = "1", tries = 2000)
    void readsOrRefusesAnyText(
            @ForAll
                    @StringLength(max = 30)
                    @Chars({'1', '0', ',', ';', '.', '"', '\n', 'a', '?', '!', 'e', ':', ' ', 's'})
                    String rows) {
        try {
            assertFalse(read("time,event\n" + rows).runs().isEmpty());
        } catch (BadInputException refused) {
            assertTrue(refused.problems().get(0).range().isPresent());
        }
    }

    @Test
    void heedsRowsFarBelowTheFirst() throws BadInputException {
        String early = "1,a?,\n".repeat(300);
        assertEquals(
                "one-run",
                read("time,event,user\n" + early + "2,a?,ann\n")
                        .warnings()
                        .get(0)
                        .code());
        assertTrue(runs(read("time,event,user\n" + early + "\"2,5\",b?,\n")).endsWith("a? 1.5 b?"));
        BadInputException e = assertThrows(BadInputException.class, () -> read("time,event\n" + early + "2,a?,ann\n"));
        assertEquals("row-too-wide", e.problems().get(0).code());
        assertEquals(302, e.problems().get(0).range().orElseThrow().line());
    }

    private static TimedLog read(String text) throws BadInputException {
        return TimedLogs.read(text, LogFormat.GUESSED, Vocabulary.NONE);
    }

    private static String runs(TimedLog log) {
        return log.scenarios().stream()
                .map(run -> run.name() + ": "
                        + run.steps().stream().map(TimedLogsTest::word).collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" | "));
    }

    private static String word(Scenario.Step step) {
        if (step instanceof Scenario.Wait wait) {
            return wait.time().toString();
        }
        return step instanceof Scenario.Input input ? input.name() + "?" : ((Scenario.Output) step).name() + "!";
    }
}
