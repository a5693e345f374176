package dev.surmise.regex;

import static dev.surmise.regex.Repairs.assertSameLanguage;
import static dev.surmise.regex.Repairs.repair;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExamplesAloneTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "  ", textBlock = """
            \\d+\\.\\d+  10.0.3  1.  4.5.6  1.1a
            \\d{5}  12345-6789  1234  54321-1234  12345--
            \\\\d+\\\\.\\\\d+  10.25  1.  3.4  \\d\\.\\d
            [a-z]+\\.[a-z]{2,3}  my-firm.info  a  x-y.name  xnet
            """)
    void generalisesAsAPersonWould(String faulty, String accepted, String rejected, String alsoRight, String alsoWrong)
            throws BadInputException {
        RepairOutcome outcome = repair(
                new RepairTask(
                        Optional.of(faulty),
                        Mode.MATCHES,
                        new TreeMap<>(Map.of(accepted, true, rejected, false)),
                        List.of()),
                Optional.empty());
        assertEquals(
                List.of(true, false),
                List.of(outcome.result().accepts(alsoRight), outcome.result().accepts(alsoWrong)),
                outcome.result().pattern());
        assertTrue(outcome.report().contains("a guess"), outcome.report());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "  ", textBlock = """
            cat|dig|bird  dog  cat|d[io]g|bird
            (GET|PAST) /\\w+  POST /a  (GET|P[AO]ST) /\\w+
            hello world  hello World  hello [Ww]orld
            v1\\.\\d  v2.0  v\\d\\.\\d
            idw+  idab  id\\w+
            (jpg|png)  gif  (jpg|png|gif)
            """)
    void oneMoreWordStaysAWordInItsGroup(String faulty, String accepted, String repaired) throws BadInputException {
        RepairTask task = new RepairTask(Optional.of(faulty), Mode.MATCHES, Map.of(accepted, true), List.of());

        assertEquals(repaired, repair(task, Optional.empty()).result().pattern());
    }

    @Test
    void escapesTheDotOfASplit() throws BadInputException {
        assertEquals("\\.", meeting(".", new Expectation.Split("a.b.c", 0, List.of("a", "b", "c"))));
    }

    @Test
    void goesOnSplittingWhereItDid() throws BadInputException {
        assertEquals(
                List.of("x", "y"),
                List.of("x,y".split(meeting(",", new Expectation.Split("a, b ,c", 0, List.of("a", "b", "c"))))));
    }

    @Test
    void goesOnTakingLongTexts() throws BadInputException {
        String repaired = meeting("\\{(.*)\\}", new Expectation.Replacement("{a} and {b}", "<$1>", "<a> and <b>"));
        assertEquals("<one> <two>", "{one} {two}".replaceAll(repaired, "<$1>"), repaired);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "  ", textBlock = """
            \\d{5}  \\d{5}(-\\d{4})?
            jpg|png  jpg|png|gif
            (\\d+)\\.(\\d+)  \\d+\\.\\d+(-SNAPSHOT)?
            '#[a-f0-9]{6}'  '#([a-f0-9]{6}|[a-f0-9]{3})'
            """)
    void anotherRegexShowsWhatNoProbeWouldFind(String faulty, String right) throws BadInputException {
        assertSameLanguage(
                right,
                repair(faulty, new RegexOracle(new Regex(right, Mode.MATCHES))).result());
    }

    @Test
    void keepsTheRegexIfTheOracleRejectsNothing() throws BadInputException {
        RepairOutcome outcome = repair("\\d+", text -> true);
        assertEquals(
                List.of(RepairOutcome.Ending.NO_REPAIR, "\\d+"),
                List.of(outcome.ending(), outcome.result().pattern()));
    }

    private static String meeting(String pattern, Expectation expectation) throws BadInputException {
        return repair(
                        new RepairTask(Optional.of(pattern), Mode.FIND, Map.of(), List.of(expectation), List.of()),
                        Optional.empty())
                .result()
                .pattern();
    }
}
