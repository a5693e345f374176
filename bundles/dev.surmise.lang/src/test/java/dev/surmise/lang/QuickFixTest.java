package dev.surmise.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Problem;
import dev.surmise.lang.editing.Edits;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a ^ stands before the place that the problem must point to. */
class QuickFixTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a? when c < 5s -> L ^a? when c > 3s -> L      | overlapping-guards | both enabled at c = 4s | a? when c < 5s -> L a? when c >= 5s -> L
            a? when c <= 5s -> L ^a? reset c -> L         | overlapping-guards | line 2                 | a? when c <= 5s -> L a? when c > 5s reset c -> L
            a? -> L ^a? -> L                              | overlapping-guards | at all times           | a? -> L
            ^a? when c < 1s and c > 2s -> L a? -> L       | impossible-guard   | can never hold         | a? -> L
            x! when c >= 1s reset c -> L ^a? when c > 2s -> L | dead-edge      | never taken            | x! when c >= 1s reset c -> L
            ^x! when c >= 1s -> L                         | output-loop        | no time passes         | x! when c >= 1s reset c -> L
            a? -> L } location ^M { a? -> L               | unreachable-location | no path of edges     | a? -> L
            x! when c ^> 1s reset c -> L                  | output-guard       | only >=                | x! when c >= 1s reset c -> L
            a? -> ^Ll                                     | unknown-name       | Did you mean           | a? -> L
            ^a! -> L                                      | unknown-name       | It is an input         | a? -> L
            a? -> ^Next                                   | unknown-name       | Add a location         | a? -> Next } location Next {
            a? when c < ^5sec -> L                        | unknown-unit       | no unit                | a? when c < 5s -> L
            a? when c < 5s and c > ^1 -> L                | mixed-units        | no unit                | a? when c < 5s and c > 1s -> L
            a? when c < 5 ^s -> L                         | syntax             | without a space        | a? when c < 5s -> L
            a? ^whn c < 5 -> L                            | syntax             | Did you mean           | a? when c < 5 -> L
            a? -> L^;                                     | syntax             | semicolon              | a? -> L
            a? -> M ^location M {                         | syntax             | missing                | a? -> M } location M {
            """)
    void explainsAndFixesEdges(String edges, String code, String advice, String fixed) throws BadInputException {
        String frame = "automaton A { inputs a outputs x clocks c initial location L {\n# } }";
        assertEquals(
                Specifications.format(frame.replace("#", fixed)).replaceAll("\\s", ""),
                fix(frame.replace("#", edges), code, advice).replaceAll("\\s", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            inputs ^a, b/initial location L { b? -> L }  | unused-name         | inputs b/initial location L { b? -> L }
            inputs b, ^a/initial location L { b? -> L }  | unused-name         | inputs b/initial location L { b? -> L }
            clocks ^c/initial location L {}              | unused-name         | initial location L {}
            inputs a, ^a                                 | duplicate-name      | inputs a
            inputs a/initial location L { ^go? -> L }    | unknown-name        | inputs a, go/initial location L { go? -> L }
            initial location L { ^go? -> L }             | unknown-name        | inputs go/initial location L { go? -> L }
            inputs a/initial location L { a? -> ^Next }  | unknown-name        | inputs a/initial location L { a? -> Next }/location Next {}
            location ^L {}                               | no-initial-location | initial location L {}
            initial location L {}/^initial location M {} | duplicate-initial-location | initial location L {}/location M {}
            """)
    void fixesKeepIndentationAndLineEndings(String lines, String code, String fixed) {
        Function<String, String> block = it -> "automaton A { // note\r\n\t" + it.replace("/", "\r\n\t") + "\r\n}\r\n";
        assertEquals(block.apply(fixed), fix(block.apply(lines), code, ""));
    }

    @Test
    void removingANameKeepsTheCommentsInItsList() {
        String text = "automaton A { inputs a, // about a\n^b initial location L { a? -> L } }";
        assertEquals(text.replace("a,", "a ").replace("^b", ""), fix(text, "unused-name", "always ignored"));
    }

    @Test
    void removesALocationThatTimeKeepsOutWithTheEdgeToIt() {
        String start = "automaton A { inputs a outputs x clocks c\ninitial location L {\nx! when c >= 1 reset c -> L\n";
        assertEquals(
                start + "}\n}",
                fix(
                        start + "a? when c > 2 -> M\n}\nlocation ^M {}\n}",
                        "unreachable-location",
                        "guards keep every run out"));
    }

    @Test
    void marksTheStepAtWhichAScenarioFails() {
        Problem problem = problem(
                "automaton A { inputs a outputs x, y initial location L { a? / x! -> L } scenario s { a? x! a? ^y! } }",
                "failed-scenario");
        assertEquals("The automaton gives x! here, not y!.", problem.message());
    }

    @Test
    void aScenarioCanComeBeforeTheFirstLearning() throws BadInputException {
        String text = "automaton A {\n  scenario \"s\" { go? \"all done\"! }\n}\n";
        assertEquals(List.of(), SpecText.of(text).problems(Cancellation.NEVER));
        TimedAutomaton learned = new TimedAutomaton("A", List.of(), List.of(), List.of(), List.of("L"), "L", List.of());
        assertTrue(Specifications.update(text, "A", learned).contains("inputs go\n  outputs \"all done\"\n"));
    }

    @Test
    void reportsALaterSyntaxErrorOnlyIfItStandsByItself() {
        String text = """
                automaton A { inputs a initial location L {
                  a? whn c < 5
                    reset c -> L
                  a? -> L
                  a? L
                  a? -> L
                  a? ->
                } }""";
        List<Problem> problems = SpecText.of(text).problems(Cancellation.NEVER);
        assertEquals(
                List.of(2, 5, 7),
                problems.stream().map(it -> it.range().orElseThrow().line()).toList());
        assertTrue(
                problems.get(2).message().startsWith("This edge is not finished."),
                problems.get(2).message());
    }

    private static String fix(String marked, String code, String advice) {
        Problem problem = problem(marked, code);
        assertTrue(problem.message().contains(advice), problem.message());
        String text = marked.replace("^", "");
        return Edits.apply(text, SpecText.of(text).fixes(problem).get(0).edits());
    }

    private static Problem problem(String marked, String code) {
        List<Problem> problems = SpecText.of(marked.replace("^", "")).problems(Cancellation.NEVER);
        return problems.stream()
                .filter(it -> it.code().equals(code) && it.range().orElseThrow().offset() == marked.indexOf('^'))
                .findFirst()
                .orElseThrow(() -> new AssertionError(problems));
    }
}
