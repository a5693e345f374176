package dev.surmise.regex;

import static dev.surmise.regex.Repairs.repair;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectationTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "  ", textBlock = """
            <.+>  <b>x</b>  <b>  <.+?>
            \\d+  is 3.25 m  3.25  \\d+\\.?\\d*
            in|int  int x  int  in|int
            [a-z]+  x_max = 1  x_max  [a-z_]+
            """)
    void movesAMatch(String faulty, String text, String match, String sameAs) throws BadInputException {
        RepairOutcome outcome = meeting(faulty, new Expectation.Match(text, match));
        Matcher matcher = Pattern.compile(outcome.result().pattern()).matcher(text);
        assertTrue(matcher.find());
        assertEquals(match, matcher.group());
        assertTrue(
                outcome.result().pattern().length() <= sameAs.length() + 2,
                outcome.result().pattern());
    }

    @Test
    void splitsAsExpected() throws BadInputException {
        RepairOutcome outcome = meeting(",", new Expectation.Split("a, b,c;d", 0, List.of("a", "b", "c", "d")));
        assertEquals(RepairOutcome.Ending.CONFIRMED, outcome.ending());
        assertEquals(
                List.of("x", "y", "z"), List.of("x;y, z".split(outcome.result().pattern())));
    }

    @Test
    void replacesAsExpectedAndKeepsTheGroups() throws BadInputException {
        String repaired = meeting("(\\d)px", new Expectation.Replacement("12px 3px", "[$1]", "[12] [3]"))
                .result()
                .pattern();
        assertEquals("[345]", "345px".replaceAll(repaired, "[$1]"));
    }

    @Test
    void namesAnExpectationThatItCannotMeet() throws BadInputException {
        RepairOutcome outcome = meeting("a", new Expectation.Match("abc", "z"));
        assertEquals(RepairOutcome.Ending.NO_REPAIR, outcome.ending());
        assertEquals("a", outcome.result().pattern());
        assertTrue(
                outcome.report().contains("Still wrong: The match in \"abc\" gives \"a\", not \"z\"."),
                outcome.report());
    }

    @Test
    void refusesAReplacementWithoutItsGroup() {
        assertThrows(BadInputException.class, () -> meeting("a", new Expectation.Replacement("b", "$1", "b")));
    }

    private static RepairOutcome meeting(String pattern, Expectation expectation) throws BadInputException {
        return repair(
                new RepairTask(Optional.of(pattern), Mode.FIND, Map.of(), List.of(expectation), List.of()),
                Optional.empty());
    }
}
