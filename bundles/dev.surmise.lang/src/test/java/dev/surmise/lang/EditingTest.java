package dev.surmise.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.editing.Colouring;
import dev.surmise.lang.editing.Edit;
import dev.surmise.lang.editing.Edits;
import dev.surmise.lang.editing.JavaReference;
import dev.surmise.lang.editing.Proposal;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.lang.editing.Symbol;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A ^ stands for the cursor. */
class EditingTest {
    private static final String HEAD = "automaton A { inputs push, \"2 coins\" outputs beep clocks c\n";
    private static final String DOOR = """
            automaton Door {
              system com.acme.Door
              inputs push, wait
              outputs opened, closed
              clocks c

              initial location Shut { push? / opened! reset c -> Open } // at first
              location Open {
                push? when c < 5s -> Open
                closed! when c >= 10s -> Shut
              }
              scenario "closes" { push? opened! wait 10s closed! wait? }
            }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ^                                             | system, inputs, outputs, clocks, scenario, initial, location, location, scenario
            initial location L {} in^                     | inputs
            initial ^                                     | location
            location ^                                    | ``
            location L { ^                                | push?, "2 coins"?, beep!, when, edge, timed edge, silent time-out
            location L { when ^                           | c
            location L { when c ^                         | >=
            location L { PU^                              | push?
            location L { "2^                              | "2 coins"?
            location L { push? ^                          | /, when, reset, ->
            location L { push? / ^ -> L }                 | beep!
            location L { push? when ^                     | c
            location L { push? when c ^                   | >=, >, <=, <
            location L { beep! when c ^                   | >=
            location L { push? when c < 5m^               | 5ms, 5min
            location L { push? when c < 5s ^              | and, reset, ->
            location L { push? -> ^ } location M {}       | L, M
            location L { push? -> ^~ location M {         | L, M
            location L { oops oops~ b^                    | beep!
            location L { oops ^                           | ``
            location L { // ^                             | ``
            scenario s { go? ^                            | push?, "2 coins"?, go?, beep!, wait
            system ^                                      | command, connect
            system command "x" ^ location L {}            | unit, resolution, tolerance, inputs, outputs, clocks, scenario, initial, location, location, scenario
            system command "x" unit m^                    | ms, min
            } ^                                           | automaton, regex, grammar, automaton, state machine, regex, grammar
            """)
    void completesOnlyWhatFits(String typed, String labels) {
        String marked = HEAD + typed.replace('~', '\n');
        assertEquals(
                labels,
                at(marked).complete(marked.indexOf('^')).stream()
                        .map(Proposal::label)
                        .collect(Collectors.joining(", ")));
    }

    @Test
    void aCompletedNameReplacesTheWholeOldOne() {
        String marked = HEAD + "location L { pu^ll? -> L } }";
        assertEquals(
                "pull?",
                cut(
                        marked.replace("^", ""),
                        at(marked).complete(marked.indexOf('^')).get(0).replaced()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            system ^~ inputs a }  | ''
            system com.ac^ }      | com.ac
            system com.^          | com.
            system com.A ^        |
            inputs com^           |
            """)
    void findsTheJavaTypeThatIsBeingTyped(String typed, @Nullable String prefix) {
        String marked = "automaton A { " + typed.replace('~', '\n');
        assertEquals(
                Optional.ofNullable(prefix),
                at(marked).javaTypePrefix(marked.indexOf('^')).map(it -> cut(marked, it)));
    }

    @Test
    void keepsWhatIsWholeOfAHalfTypedFile() {
        String text = DOOR.replace("c < 5s -> Open", "c <")
                .replace("push, wait", "push, wait,")
                .replace("  }\n", "")
                .replace("wait? }\n}", "wait");
        Sketch sketch = SpecText.of(text).automata().get(0);
        assertEquals(
                List.of("push? / opened! reset c -> Open", "closed! when c >= 10s -> Shut"),
                sketch.edges().stream().map(it -> cut(text, it)).toList());
        assertEquals(
                List.of("push?", "opened!", "wait 10s", "closed!"),
                sketch.scenarios().get(0).steps().stream()
                        .map(it -> cut(text, it))
                        .toList());
        assertEquals(
                List.of("com.acme.Door", "push", "wait", "opened", "closed", "c", "Shut", "Open", "closes"),
                SpecText.of(text).outline().get(0).children().stream()
                        .map(Symbol::name)
                        .toList());
    }

    @Test
    void explainsInPlainWords() {
        assertEquals(
                "If the input push comes, the system answers opened, sets c back to 0 and goes to Open.",
                hover("push? /"));
        assertEquals("""
                Location Open: a state that the system can be in. It is entered from Shut.
                - If the input push comes while c is less than 5s, the system stays in Open.
                - As soon as c is at least 10s, the system outputs closed and goes to Shut.
                Here it ignores wait.""", hover("Open {"));
        assertEquals(
                "Clock c: a stopwatch that shows the time since the start, or since it was last set back to 0."
                        + " That happens on push? in Shut. It is compared with 5s and 10s.",
                hover("c < 5s"));
        assertTrue(hover("wait 10s").startsWith("Lets this much time pass."));
        assertTrue(hover("wait?").startsWith("Input wait"));
    }

    @Test
    void explainsASilentTimeout() {
        String text = DOOR.replace("closed! when c >= 10s", "when c >= 10s reset c");
        assertEquals(
                Optional.of("As soon as c is at least 10s, the system silently sets c back to 0 and goes to Shut."),
                SpecText.of(text).hover(text.indexOf("10s")));
        assertTrue(SpecText.of(text)
                .hover(text.indexOf("c >="))
                .orElseThrow()
                .contains("push? in Shut and a silent time-out in Open"));
    }

    @Test
    void renamesOnlyThatKindOfNameInThatBlock() throws BadInputException {
        String other = "automaton B { inputs wait }";
        SpecText spec = SpecText.of(DOOR + other);
        int wait = DOOR.indexOf("wait?");
        assertEquals(
                DOOR.replace("push, wait", "push, \"hold on\"").replace("wait?", "\"hold on\"?") + other,
                Edits.apply(DOOR + other, spec.rename(wait, "hold on")));
        assertThrows(BadInputException.class, () -> spec.rename(wait, "push"));
        assertThrows(BadInputException.class, () -> spec.rename(DOOR.indexOf("wait 10s"), "pause"));
    }

    @Test
    void leadsFromAnInputToTheAdapter() {
        int push = DOOR.indexOf("push?");
        assertEquals(
                Optional.of(new JavaReference("com.acme.Door", Optional.of("push"), new Span(push, 4))),
                SpecText.of(DOOR).javaReference(push + 4));
    }

    @Test
    void coloursAWordByItsPlace() {
        String text = "automaton when { inputs wait scenario \"s\" { wait? wait 5s reset! /* open";
        assertEquals(
                "KEYWORD automaton, KEYWORD inputs, INPUT wait, KEYWORD scenario, STRING \"s\", INPUT wait?,"
                        + " KEYWORD wait, TIME 5s, OUTPUT reset!, COMMENT /* open",
                Colouring.of(text).stream()
                        .map(it -> it.style() + " " + cut(text, it.span()))
                        .collect(Collectors.joining(", ")));
    }

    @Test
    void editsLeaveEqualLinesAlone() {
        assertEquals(
                List.of(new Edit(new Span(2, 2), "x\n"), new Edit(new Span(6, 2), "")),
                Edits.between("a\nb\nc\nd\ne\n", "a\nx\nc\ne\n"));
        String many = "a\n".repeat(3000);
        assertEquals("b", Edits.apply(many, Edits.between(many, "b")));
    }

    private static String hover(String place) {
        return SpecText.of(DOOR).hover(DOOR.indexOf(place)).orElseThrow();
    }

    private static SpecText at(String marked) {
        return SpecText.of(marked.replace("^", ""));
    }

    private static String cut(String text, Span span) {
        return text.substring(span.offset(), span.end());
    }
}
