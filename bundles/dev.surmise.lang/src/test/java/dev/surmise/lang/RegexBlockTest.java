package dev.surmise.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Problem;
import dev.surmise.lang.editing.Colouring;
import dev.surmise.lang.editing.Edits;
import dev.surmise.lang.editing.JavaReference;
import dev.surmise.lang.editing.Proposal;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.lang.editing.Symbol;
import dev.surmise.regex.Example;
import dev.surmise.regex.Mode;
import dev.surmise.worker.OracleSource;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegexBlockTest {
    private static final String VERSION = """
            regex Version = /\\d+\\.\\d+/ { // not three yet
              oracle com.acme.Versions#isValid
              accepts "1.2", "10.0.3"
              rejects "1.", ""
            }
            """;

    @Test
    void readsEachLineAndAFailingExampleIsOnlyAWarning() throws BadInputException {
        assertEquals(
                List.of(new RegexBlock(
                        "Version",
                        Optional.of("\\d+\\.\\d+"),
                        Mode.MATCHES,
                        Optional.of(new OracleSource.Method("com.acme.Versions#isValid")),
                        Optional.empty(),
                        List.of(
                                new Example.Verdict("1.2", true), new Example.Verdict("10.0.3", true),
                                new Example.Verdict("1.", false), new Example.Verdict("", false)))),
                Specifications.parse(VERSION).regexes());
        assertEquals(List.of("failed-example at \"10.0.3\""), problems(VERSION));
        assertEquals(problems(VERSION), problems("\uFEFF" + VERSION.replace("\n", "\r\n")));
    }

    @Test
    void theNewKeywordsAreStillNamesAndSlashesStillJoinEdges() throws BadInputException {
        for (String word : "regex oracle java url like mode accepts rejects match split limit nothing replace with"
                .split(" ", -1)) {
            String text =
                    "automaton W { system W.W inputs W outputs W // a/b\n initial location W { W?/W! -> W /* c */ W?/W! -> W // d/\n } }"
                            + " regex W = /W/ { oracle W.W#W }";
            Specification read = Specifications.parse(text.replace("W", word));
            assertEquals(
                    2, read.automata().get(0).automaton().orElseThrow().edges().size());
            assertEquals(Optional.of(word), read.regexes().get(0).pattern());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            = /a\\/b{2,1}c/ {}                           ~ bad-pattern at }
            = /\\/\\/**a/ {}                             ~ bad-pattern at *
            = "\\\\d\\u0041**a" {}                       ~ bad-pattern at *
            = /\\Q.....\\E[z-a]bcdefgh/ {}               ~ bad-pattern at a
            = /💡💡[z-a]/ {}                              ~ bad-pattern at a
            = /(a/ {}                                    ~ bad-pattern at /
            { oracle like /+a/ }                         ~ bad-pattern at +
            = /a {}                                      ~ syntax at /a {}
            = /[^/]/ {}                                  ~ syntax at ]
            { oracle url "http://localhost" }            ~ bad-oracle at "http://localhost"
            { oracle java " " }                          ~ bad-oracle at " "
            { oracle a.B#"c d" }                         ~ bad-oracle at a
            { mode fnid }                                ~ unknown-mode at fnid
            { mode find mode matches }                   ~ duplicate-line at mode matches
            { split "a" limit 1.5 -> "a" }               ~ bad-limit at 1.5
            { accepts "a" rejects "b", "a" }             ~ contradictory-example at "a"
            { rejects "a" match "a" -> "a" }             ~ contradictory-example at match "a" -> "a"
            { match "a1" -> "1" }                        ~ contradictory-example at match "a1" -> "1"
            { split "a,b" -> "b", "a" }                  ~ contradictory-example at split "a,b" -> "b", "a"
            { split "a" -> "a" split "a" -> nothing }    ~ contradictory-example at split "a" -> nothing
            {} regex R {}                                ~ duplicate-name at R
            = /,/ { split "a," -> "a" split "a," limit -1 -> "a" } ~ failed-example at split "a," limit -1 -> "a"
            = /a/ { replace "a" with "$2" -> "b" }       ~ failed-example at replace "a" with "$2" -> "b"
            = /\\d/ { mode find match "a12" -> "12" }    ~ failed-example at match "a12" -> "12"
            """)
    void putsAProblemOnWhatIsAtFault(String rest, String problem) {
        assertEquals(List.of(problem), problems("regex R " + rest));
    }

    @Test
    void aBacktrackingPatternOrAHugeExampleGetsAWarningAndNoHang() {
        String text = '"' + "a".repeat(60) + '"';
        assertEquals(List.of("failed-example at " + text), problems("regex R = /(.*a){25}b/ { rejects " + text + " }"));
        for (String pattern :
                List.of("(a?|b?)".repeat(60) + "c", "((?!a)|(?!b))".repeat(60) + "c", "((?:){99999}){99999}")) {
            assertEquals(
                    List.of("unchecked-example at \"\""), problems("regex R = /" + pattern + "/ { rejects \"\" }"));
        }
        String huge = '"' + "a".repeat(100_000) + '"';
        assertEquals(List.of("unchecked-example at " + huge), problems("regex R = /a*a*a*b/ { rejects " + huge + " }"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            mode fnid                   ~ mode find
            mode find mode matches      ~ mode find
            accepts "1" rejects "1", "" ~ accepts "1" rejects ""
            match "a1" -> "1"           ~ mode find match "a1" -> "1"
            acepts "1"                  ~ accepts "1"
            """)
    void theFirstFixSolvesTheProblem(String before, String after) {
        String text = "regex R = /1/ { " + before + " }";
        SpecText spec = SpecText.of(text);
        assertEquals(
                "regex R = /1/ { " + after + " }",
                Edits.apply(text, spec.fixes(spec.errors().get(0)).get(0).edits()));
    }

    @Test
    void anUpdateChangesOnlyTheLiteral() throws BadInputException {
        assertEquals(VERSION.replace("\\d+\\.\\d+", "a\\/b"), Specifications.updatePattern(VERSION, "Version", "a/b"));
        assertEquals("regex R = /a/ {}", Specifications.updatePattern("regex R {}", "R", "a"));
        assertEquals("regex R=\"\\\\d\"{}", Specifications.updatePattern("regex R=\"a\"{}", "R", "\\d"));
        assertThrows(BadInputException.class, () -> Specifications.updatePattern(VERSION, "Other", "a"));
    }

    @Test
    void anUpdateOfAnAutomatonLeavesRegexesAsTheyAre() throws BadInputException {
        String text = "automaton A { initial location L {} } regex R=/a/{oracle a.B#c split\"a\"limit-1->nothing}";
        assertEquals(
                text,
                Specifications.update(
                        text,
                        "A",
                        Specifications.parse(text).automata().get(0).automaton().orElseThrow()));
    }

    @Test
    void formatsAndLeavesThePatternAlone() throws BadInputException {
        assertEquals(
                """
                regex R = /a  {2}/ {
                  oracle a.B#c
                  split "a" limit -1 -> "a", "b"
                }

                automaton A {}
                """,
                Specifications.format(
                        "regex R=/a  {2}/{oracle a . B # c split\"a\"limit - 1->\"a\",\"b\"}automaton A{}"));
    }

    @Test
    void servesAnEditorWhileALineIsHalfTyped() throws BadInputException {
        String text = VERSION.replace("  rejects", "  split \"a\"\n  rejects");
        SpecText spec = SpecText.of(text);
        assertEquals(4, spec.regexes().get(0).block().examples().size());
        assertEquals(
                List.of("com.acme.Versions#isValid", "accepts \"1.2\", \"10.0.3\"", "rejects \"1.\", \"\""),
                spec.outline().get(0).children().stream().map(Symbol::name).toList());
        assertEquals(List.of(new Span(0, text.length() - 1)), spec.folds());
        assertEquals(text.replace("regex Version", "regex V"), Edits.apply(text, spec.rename(7, "V")));
        assertTrue(spec.hover(text.indexOf('+')).orElseThrow().contains("\"\\\\d+\\\\.\\\\d+\""));
        assertTrue(Colouring.of(text)
                .contains(new Colouring.Run(new Span(text.indexOf('/'), 10), Colouring.Style.PATTERN)));
        JavaReference method = spec.javaReference(text.indexOf("Valid")).orElseThrow();
        assertEquals(
                "com.acme.Versions#isValid",
                method.className() + "#" + method.method().orElseThrow());
        assertEquals(
                Optional.empty(),
                spec.javaReference(text.indexOf("acme")).orElseThrow().method());
    }

    @Test
    void completesWhatFitsAndNothingInAPattern() {
        assertEquals(List.of("matches", "find", "lookingAt"), proposals("regex R { mode |\n}"));
        assertEquals(List.of("java", "command", "url", "like"), proposals("regex R { oracle |\n}"));
        assertEquals(List.of("match", "match"), proposals("regex R { mode find m|\n}"));
        assertEquals(List.of(), proposals("regex R = /a r|/ {}"));
        assertEquals(
                Optional.of(new Span(17, 6)),
                SpecText.of("regex R { oracle java.t }").javaTypePrefix(23));
    }

    private static List<String> proposals(String text) {
        return SpecText.of(text.replace("|", "")).complete(text.indexOf('|')).stream()
                .map(Proposal::label)
                .toList();
    }

    private static List<String> problems(String text) {
        return SpecText.of(text).problems(Cancellation.NEVER).stream()
                .map(problem -> {
                    Problem.Range range = problem.range().orElseThrow();
                    return problem.code() + " at " + text.substring(range.offset(), range.offset() + range.length());
                })
                .toList();
    }
}
