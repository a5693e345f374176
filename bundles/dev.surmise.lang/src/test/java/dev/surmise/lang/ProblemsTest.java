package dev.surmise.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a ^ stands before the token that the problem must point to. */
class ProblemsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ^push -> Shut                        | syntax       | An input is followed by ?
            push? ^Shut                          | syntax       | Expected '->', but found 'Shut'. An edge looks like
            push? ^whn c < 5 -> Shut             | syntax       | Did you mean 'when'?
            push? when c ^== 5 -> Shut           | syntax       | Compare a clock with <, <=, >= or >.
            push? when c < 5 ^s -> Shut          | syntax       | Write the unit without a space: 5s
            push? when c < ^-5 -> Shut           | syntax       | It cannot be negative.
            push? when c < 5 ^&& c > 1 -> Shut   | syntax       | Join comparisons with 'and'.
            push? -> Shut^;                      | syntax       | Lines need no semicolon.
            push? -> Shut ^location Open {       | syntax       | Is a '}' missing before it?
            ^psuh? -> Shut                       | unknown-name | There is no input 'psuh'. Did you mean 'push'?
            ^push! -> Shut                       | unknown-name | It is an input, so write ? after it.
            push? -> ^shut                       | unknown-name | Did you mean 'Shut'?
            push? -> ^Elsewhere                  | unknown-name | Add a location of that name.
            push? reset ^x -> Shut               | unknown-name | Declare it in a line that starts with 'clocks'.
            beep! when c ^> 5 -> Shut            | output-guard | can use only >=
            push? when c < ^5sec -> Shut         | unknown-unit | There is no unit 'sec'. Use one of ns, us, ms, s,
            push? when c < ^1h30min -> Shut      | bad-time     | at most one unit
            push? when c < 5s and c > ^1 -> Shut | mixed-units  | 1 has no unit, but 5s in line 2 has one.
            """)
    void explainsAFaultyEdge(String edge, String code, String advice) {
        String door = "automaton Door { inputs push outputs beep clocks c initial location Shut {\n" + edge + "\n}}";
        assertProblem(door + "automaton Other { clocks x initial location Elsewhere {} }", code, advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ^input a                                    | syntax                     | Did you mean 'inputs'?
            inputs a ^b                                 | syntax                     | commas between them
            inputs a, outputs ^b                        | syntax                     | a comma too many
            inputs ^1st                                 | syntax                     | needs double quotes
            inputs ^"a                                  | syntax                     | This string is not closed.
            ^/* later                                   | syntax                     | This comment is never closed.
            system ^command python3 door.py             | syntax                     | Put the command in double quotes
            system command ^"C:\\door"                  | syntax                     | Write a backslash as
            system a.B ^unit s                          | syntax                     | or a connection has a unit
            scenario s { ^wait }                        | syntax                     | A time must follow 'wait'
            inputs a inputs ^"a"                        | duplicate-name             | 'a' is already declared in line 2.
            initial location L {} location ^L {}        | duplicate-name             | The location 'L'
            scenario s {} scenario ^s {}                | duplicate-name             | The scenario 's'
            } automaton ^A {                            | duplicate-name             | 'A' is already declared in line 1.
            system a.B ^system a.C                      | duplicate-system           | line 2 already names it
            system ^"python3 door.py"                   | bad-system                 | write: system command
            system command ^" "                         | bad-system                 | The command is empty.
            location ^L {}                              | no-initial-location        | Write 'initial'
            initial location L {} ^initial location M {} | duplicate-initial-location | Only one location
            system command "x" unit ^sec                | unknown-unit               | There is no unit 'sec'.
            system connect ^"localhost"                 | bad-system                 | a host and a port
            system a.B tolerance ^5ms                   | bad-tolerance              | virtual time
            system connect "a:1" tolerance ^5           | bad-tolerance              | needs a unit
            system connect "a:1" tolerance ^5ms         | mixed-units                | the connection has none
            system command "x" unit s tolerance ^0      | bad-tolerance              | from 1us
            system command "x" unit s resolution 9s tolerance ^1s | bad-tolerance    | from 10s
            system a.B resolution ^0ms                  | zero-resolution            | more than 0
            system a.B scenario s { wait ^5 }           | mixed-units                | a Java system runs in real units
            system command "x" unit s resolution ^1     | mixed-units                | the command has one
            system command "x" scenario s { wait ^5s }  | mixed-units                | the command has none
            """)
    void explainsAFaultyLineOfABlock(String line, String code, String advice) {
        assertProblem("automaton A {\n" + line + "\n}", code, advice);
    }

    @Test
    void pointsToTheLastTokenOfAFileThatEndsEarly() {
        assertProblem("automaton A {\n  inputs ^a\n\n", "syntax", "The file ends before a closing '}'.");
    }

    @Test
    void doesNotCountAByteOrderMarkAsAColumn() {
        assertProblem("^automton A {}", "syntax", "Did you mean 'automaton'?");
    }

    @Test
    void listsAllErrorsInTheOrderOfTheText() {
        assertEquals(
                List.of("duplicate-name", "no-initial-location", "unknown-name", "unknown-unit"),
                problems("automaton A { inputs a, a location L { b? -> L } scenario s { wait 1y } }").stream()
                        .map(Problem::code)
                        .toList());
    }

    @Test
    void stopsListingUnknownNamesAtAThousand() {
        assertEquals(
                1000,
                problems("automaton A { initial location L {} scenario s {" + " a?".repeat(1500) + " } }")
                        .size());
    }

    @Test
    void refusesATextBeyondTheLimit() throws BadInputException {
        String longest = " ".repeat(Specifications.MAX_LENGTH);
        assertEquals(List.of(), Specifications.parse(longest).automata());
        assertEquals(
                List.of(Problem.error(
                        "too-large", "A specification may have 4,000,000 characters, and this one has 4,000,001.")),
                problems(longest + " "));
    }

    private static void assertProblem(String marked, String code, String advice) {
        for (String variant : List.of(marked, "\uFEFF" + marked.replace("\n", "\r\n"))) {
            List<Problem> problems = problems(variant.replace("^", ""));
            assertEquals(List.of(code), problems.stream().map(Problem::code).toList());
            assertTrue(
                    problems.get(0).message().contains(advice), problems.get(0).message());
            List<String> lines =
                    marked.substring(0, marked.indexOf('^') + 1).lines().toList();
            Problem.Range range = problems.get(0).range().orElseThrow();
            assertEquals(
                    List.of(lines.size(), lines.get(lines.size() - 1).length(), variant.indexOf('^')),
                    List.of(range.line(), range.column(), range.offset()));
        }
    }

    private static List<Problem> problems(String text) {
        return assertThrows(BadInputException.class, () -> Specifications.parse(text))
                .problems();
    }
}
