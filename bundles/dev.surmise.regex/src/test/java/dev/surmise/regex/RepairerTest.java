package dev.surmise.regex;

import static dev.surmise.regex.Repairs.assertSameLanguage;
import static dev.surmise.regex.Repairs.difference;
import static dev.surmise.regex.Repairs.like;
import static dev.surmise.regex.Repairs.repair;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepairerTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "  ", textBlock = """
            \\d+.\\d+  \\d+\\.\\d+
            [A-z]{3}-\\d+  [A-Za-z]{3}-\\d+
            (?<hour>\\d\\d):(\\d\\d)  (?<hour>\\d?\\d):(\\d\\d)
            v\\d+(\\.\\d+)+  v?\\d+(\\.\\d+)*
            id_[a-z]+  id_[a-z]{2,17}
            [a-z]{1,10}  [a-z]{1,500}
            .{1,4000}  .{1,4001}
            (?=.*[A-Z])(?=.*\\d).{8,20}  (?=.*[A-Z])(?=.*\\d).{8,30}
            (\\w+)-\\1  (\\w+)-\\1!?
            x\\x{1F600}  x\\x{1F600}?
            colou?r|shade  (?i)colou?r|shade
            id:\\d+|key_[A-Z]+|n=\\d  id:\\d+|key=[A-Z]+|n=\\d
            north|south|eaxt|west  north|south|east|west
            (\\w)=(?!0)\\d\\1  (\\w)=(?!0)\\d+\\1
            \\Q(a)\\E[x-y]  \\Q(a)\\E[x-z]
            """)
    void findsTheSmallFixAndKeepsTheRestAsWritten(String faulty, String fixed) throws BadInputException {
        RepairOutcome outcome = repair(faulty, like(fixed));
        assertEquals(RepairOutcome.Ending.CONFIRMED, outcome.ending());
        assertEquals(fixed, outcome.result().pattern());
    }

    @Test
    void leavesARightRegexAsItIs() throws BadInputException {
        String clumsy = "(?:[0-9]|[0-9])[0-9]{0,}";
        RepairOutcome outcome = repair(clumsy, like("\\d+"));
        assertEquals(clumsy, outcome.result().pattern());
        assertTrue(outcome.report().startsWith("The regex is unchanged."));
    }

    @Test
    void reportsEachEditAndWhatItChanges() throws BadInputException {
        assertEquals(
                List.of("At character 2, insert  ?", "Newly accepted: \"b\""),
                repair("ab", like("a?b")).report().lines().limit(2).toList());
    }

    @Test
    void repairsFromExamplesAloneAndKeepsWhatTheyDoNotForbid() throws BadInputException {
        RepairTask task =
                new RepairTask(Optional.of("\\d+"), Mode.MATCHES, Map.of("-5", true, "--5", false), List.of());
        assertEquals(
                "-?\\d+",
                Repairer.repair(task, Optional.empty(), RepairSettings.defaults(), Cancellation.NEVER)
                        .result()
                        .pattern());
    }

    @Test
    void buildsARegexFromOneExample() throws BadInputException {
        RepairTask task = new RepairTask(Optional.empty(), Mode.MATCHES, Map.of("AB-12", true), List.of());
        Regex built = Repairer.repair(
                        task, Optional.of(like("[A-Z]{2}-\\d{1,4}")), RepairSettings.defaults(), Cancellation.NEVER)
                .result();
        assertEquals(
                new RegexDifference(Optional.empty(), Optional.empty(), true),
                difference(built, new Regex("[A-Z]{2}-\\d{1,4}", Mode.MATCHES)));
    }

    @Test
    void learnsTheLanguageWhereEditsStall() throws BadInputException {
        Regex percent = repair(
                        "\\d+%", text -> text.matches("[0-9]{1,4}%") && Integer.parseInt(text.replace("%", "")) <= 137)
                .result();
        assertEquals(
                new RegexDifference(Optional.empty(), Optional.empty(), true),
                difference(percent, new Regex("(\\d|0{0,2}\\d\\d|0?1[0-2]\\d|0?13[0-7])%", Mode.MATCHES)));
    }

    @Test
    void matchesKeepTheirExtent() throws BadInputException {
        RepairTask task = new RepairTask(
                Optional.of("[0-9]+px"), Mode.FIND, Map.of("12px", true, "7", true, "px", false), List.of());
        String repaired = Repairer.repair(task, Optional.empty(), RepairSettings.defaults(), Cancellation.NEVER)
                .result()
                .pattern();
        assertEquals("_ by _", "12px by 7".replaceAll(repaired, "_"));
    }

    @Test
    void keepsCharactersBeyondThePlane() throws BadInputException {
        assertTrue(repair("[\\w\\x{1F600}-\\x{1F64F}]+", like("[\\w\\x{1F600}-\\x{1F64F}-]+"))
                .result()
                .accepts("-" + Character.toString(0x1F610)));
    }

    @Test
    void widensNoFurtherThanAnExampleAsks() throws BadInputException {
        RepairTask task = new RepairTask(Optional.of("[a-z]+"), Mode.MATCHES, Map.of("\u00E9", true), List.of());
        Regex result = Repairer.repair(task, Optional.empty(), RepairSettings.defaults(), Cancellation.NEVER)
                .result();
        assertEquals(
                List.of(true, true, false),
                Stream.of("\u00E9", "abc", "-").map(result::accepts).toList());
    }

    @Test
    void doesNotConfirmARegexThatCannotDecideAnExample() throws BadInputException {
        RepairTask task =
                new RepairTask(Optional.of("(.*a){12}b"), Mode.MATCHES, Map.of("a".repeat(38) + "c", true), List.of());
        assertEquals(
                RepairOutcome.Ending.NO_REPAIR,
                Repairer.repair(task, Optional.empty(), RepairSettings.defaults(), Cancellation.NEVER)
                        .ending());
    }

    @Test
    void takesWordsFromHints() throws BadInputException {
        RepairTask task = new RepairTask(Optional.of("\\d+"), Mode.MATCHES, Map.of(), List.of("bad input", "none"));
        assertEquals(
                "\\d+|none",
                Repairer.repair(task, Optional.of(like("\\d+|none")), RepairSettings.defaults(), Cancellation.NEVER)
                        .result()
                        .pattern());
    }

    @Test
    void asksNoMoreThanItMay() throws BadInputException {
        Set<String> asked = new HashSet<>();
        Oracle oracle = like("-?\\d+");
        RepairOutcome outcome = repair(
                "\\d+",
                text -> asked.add(text) == oracle.accepts(text),
                new RepairSettings(1, 60, Optional.empty(), 2));
        assertEquals(
                List.of(RepairOutcome.Ending.OUT_OF_BUDGET, 60L, 60),
                List.of(outcome.ending(), outcome.queries(), asked.size()));
    }

    @Test
    void givesTheSameResultOnAnyNumberOfThreads() throws BadInputException {
        Oracle oracle = like("[+-]?\\d{1,3}(,\\d{3})*");
        assertEquals(
                repair("\\d+(,\\d+)?", oracle, new RepairSettings(1, 2000, Optional.empty(), 1)),
                repair("\\d+(,\\d+)?", oracle, new RepairSettings(1, 2000, Optional.empty(), 3)));
    }

    @Test
    void keepsTheRegexIfTheOracleAcceptsNothing() throws BadInputException {
        RepairOutcome outcome = repair("a+", text -> false);
        assertEquals(
                List.of(RepairOutcome.Ending.NO_REPAIR, "a+"),
                List.of(outcome.ending(), outcome.result().pattern()));
    }

    @Test
    void namesAnOracleThatChangesItsMind() throws BadInputException {
        Set<String> asked = new HashSet<>();
        RepairOutcome outcome = repair("a+", text -> asked.add(text) && text.matches("a+"));
        assertEquals(RepairOutcome.Ending.ORACLE_FAILED, outcome.ending());
        assertTrue(outcome.report().contains("first accepted \"a\", and then rejected it"));
    }

    @Test
    void saysSoWhereNoRegexFits() throws BadInputException {
        RepairOutcome outcome = repair("\\d+", text -> text.matches("[0-9]{1,9}") && Integer.parseInt(text) % 7 == 1);
        assertEquals(RepairOutcome.Ending.NO_REPAIR, outcome.ending());
        assertTrue(outcome.report().contains("Still wrong: "), outcome.report());
    }

    @Test
    void namesThePlaceOfASyntaxError() {
        assertTrue(String.valueOf(assertThrows(BadInputException.class, () -> repair("ab)", text -> true))
                        .getMessage())
                .contains("at character"));
    }

    @Test
    void keepsTheGroupsWhereItMustBarStrings() throws BadInputException {
        String fault = "(0[1-9]|1[0-2])/(0[1-9]|[12]\\d|3[01])";
        RepairOutcome outcome = repair(fault, text -> text.matches(fault) && !text.matches("02/3.|(0[469]|11)/31"));
        assertEquals(RepairOutcome.Ending.CONFIRMED, outcome.ending());
        assertEquals("31.12", "12/31".replaceAll(outcome.result().pattern(), "$2.$1"));
    }

    @Test
    void addsABranchBehindAComment() throws BadInputException {
        String right = "\\d+|#[a-f]{2}(?:,[a-f]{2})*;|[+-]\\d*[.,]\\d{2}";
        RepairTask task = new RepairTask(
                Optional.of("(?x)(\\d+) # count"), Mode.MATCHES, Map.of("#aa,bb;", true, "-1.50", true), List.of());
        Regex result = repair(task, Optional.of(like(right))).result();
        assertEquals(
                List.of(true, true, false),
                Stream.of("12", "#ab,cd,ef;", "#ab,").map(result::accepts).toList());
    }

    @Test
    void saysWhereDigitsBeyondAsciiStayWrong() throws BadInputException {
        RepairOutcome outcome =
                repair("\\d{1,2}", text -> text.matches("\\p{Nd}{1,3}") && Integer.parseInt(text) <= 137);
        assertSameLanguage("\\d\\d?|0\\d\\d|1[0-2]\\d|13[0-7]", outcome.result());
        assertTrue(
                outcome.report().contains("beyond ASCII") && outcome.report().contains("Still wrong: \"\\u0663\""),
                outcome.report());
    }

    @Test
    void followsAnExampleAgainstTheOracleAndSaysSo() throws BadInputException {
        RepairOutcome outcome = repair(
                new RepairTask(Optional.of("\\d+"), Mode.MATCHES, Map.of("n/a", true), List.of()),
                Optional.of(like("\\d+")));
        assertTrue(outcome.result().accepts("n/a"));
        assertTrue(
                outcome.report().contains("The oracle disagrees with these examples, which were followed: \"n/a\""),
                outcome.report());
    }

    @Test
    void reportsWholeTokens() throws BadInputException {
        assertTrue(repair("x[a-f]{2}", like("x[a-g]{2}"))
                .report()
                .startsWith("At character 2, replace  [a-f]  by  [a-g]"));
    }

    @Test
    void takesStringsFromARegexAmongTheHints() throws BadInputException {
        RepairTask task = new RepairTask(Optional.of("\\d+"), Mode.MATCHES, Map.of(), List.of("hex:[0-9a-f]+"));
        assertSameLanguage(
                "\\d+|hex:[0-9a-f]+",
                repair(task, Optional.of(like("\\d+|hex:[0-9a-f]+"))).result());
    }

    @Test
    void refusesAPatternThatSpinsOnNothing() {
        assertThrows(BadInputException.class, () -> repair("((?:){99999}){99999}", text -> true));
    }
}
