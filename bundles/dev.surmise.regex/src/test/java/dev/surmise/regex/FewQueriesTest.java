package dev.surmise.regex;

import static dev.surmise.regex.Repairs.assertSameLanguage;
import static dev.surmise.regex.Repairs.like;
import static dev.surmise.regex.Repairs.repair;
import static dev.surmise.regex.Repairs.within;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FewQueriesTest {
    /** One row for each fault class of MutRex. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "  ", textBlock = """
            case change  [A-Z]+\\d  [a-z]+\\d
            case addition  [a-f]+!  [a-fA-F]+!
            metacharacter to character  \\d.\\d  \\d\\.\\d
            character to metacharacter  x\\d\\+  x\\d+
            class creation  #0-9  #[0-9]
            class addition  [a-z]+;  [a-z0-9]+;
            class modification  [az]{2}  [a-z]{2}
            range modification  [1-9]{2}  [0-9]{2}
            class restriction  [a-z0-9]+:  [a-z]+:
            prefix addition  [a-z0-9]+  [a-z][a-z0-9]*
            class negation  <[a-z]+>  <[^a-z]+>
            negated class to optional  q[^u]  q[^u]?
            negation addition  a,b  a[^,]b
            quantifier change  \\d{2,3}%  \\d{1,3}%
            union restriction  gra|ey  gr(?:a|e)y
            """)
    void undoesEachKindOfSlip(String kind, String faulty, String fixed) throws BadInputException {
        RepairTask task = new RepairTask(
                Optional.of(faulty),
                Mode.MATCHES,
                kind.startsWith("union") ? Map.of("gray", true) : Map.of(),
                List.of());
        assertSameLanguage(
                fixed,
                Repairer.repair(task, Optional.of(like(fixed)), within(500), Cancellation.NEVER)
                        .result());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "  ", textBlock = """
            [a-z]+[^@][a-z]+\\.(?:[^c]om|org|net)  [a-z]+@[a-z]+\\.(?:com|org|net)
            v?\\d\\+\\.\\d?(?:-[a-z]+)?  v?\\d+\\.\\d+(?:-[a-z]+)?
            \\d+(?:\\.\\D\\D)?_(?:EUR|SD)  \\d+(?:\\.\\d\\d)?_(?:EUR|USD)
            """)
    void losesNoPartWhileItMendsSeveralSlips(String faulty, String fixed) throws BadInputException {
        assertSameLanguage(fixed, repair(faulty, like(fixed), within(600)).result());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "  ", textBlock = """
            [a-z]+=\\d+  [a-z_]+=\\d+  a_b=1
            \\d+(?:px|em)  -?\\d+(?:px|em)  -3px
            \\d{3}  \\d{3,4}  1234
            img/\\w+\\.png  img/\\w+\\.(?:png|gif)  img/logo.gif
            """)
    void aPersonWhoBringsOneStringIsAskedLittle(String faulty, String fixed, String wronglyRejected)
            throws BadInputException {
        Oracle person = new Oracle() {
            @Override
            public boolean accepts(String text) {
                return text.matches(fixed);
            }

            @Override
            public boolean isPerson() {
                return true;
            }
        };
        RepairOutcome outcome = repair(
                new RepairTask(Optional.of(faulty), Mode.MATCHES, Map.of(wronglyRejected, true), List.of()),
                Optional.of(person));
        assertSameLanguage(fixed, outcome.result());
        assertEquals(RepairOutcome.Ending.CONFIRMED, outcome.ending());
        assertTrue(outcome.queries() <= 25, outcome.answers()::toString);
    }
}
