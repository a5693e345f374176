package dev.surmise.timed.uppaal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.timed.Models;
import dev.surmise.timed.automata.Edge;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportTest {
    /** Here, [ and ] stand for the escaped less and greater signs. */
    private static final String KETTLE = """
            <?xml version="1.0" encoding="utf-8"?>
            <!DOCTYPE nta SYSTEM "no-such-file.dtd">
            <nta>
            <declaration>broadcast chan start, stop, done; // and more
            const int N = 2 * (3 + 2); int unused; urgent chan now; clock g;</declaration>
            <template><name>Kettle</name>
            <declaration>clock x, y;</declaration>
            <location id="a"><name>Cold</name></location>
            <location id="b"><name>Hot</name><label kind="invariant">x [= N</label></location>
            <init ref="a"/>
            <transition><source ref="a"/><target ref="b"/><label kind="synchronisation">start?</label>
            <label kind="assignment">x := 0</label></transition>
            <transition><source ref="b"/><target ref="a"/><label kind="synchronisation">stop?</label>
            <label kind="guard">(3 ] x) and true</label></transition>
            <transition><source ref="b"/><target ref="a"/><label kind="synchronisation">done!</label>
            <label kind="guard">x == N</label></transition>
            </template>
            </nta>
            """;

    private static final List<Edge> EDGES = Models.of("""
            Cold start? reset:x Hot
            Hot stop? x<3 Cold
            Hot done! x>=10 Cold""").edges();

    @Test
    void readsAnInvariantAndItsGuardAsATimer() throws BadInputException {
        Template.Imported kettle = read(KETTLE);
        assertEquals(EDGES, kettle.automaton().edges());
        assertEquals(List.of(), kettle.warnings());
        assertEquals(kettle, read("\uFEFF" + KETTLE.replace("\n", "\r\n")));
    }

    @Test
    void takesANamedChannelAsAnInput() throws BadInputException {
        assertEquals(
                EDGES,
                read(KETTLE.replace("start?", "start!"), "start").automaton().edges());
        assertThrows(BadInputException.class, () -> read(KETTLE, "strat"));
    }

    @Test
    void guardsAnInputByTheInvariantThatItLeadsInto() throws BadInputException {
        assertEquals(
                Models.edge("Cold start? x<=10 Hot"),
                read(KETTLE.replace("x := 0", "")).automaton().edges().get(0));
    }

    @Test
    void warnsWhereTheRulesDiffer() throws BadInputException {
        assertEquals(List.of("uppaal.ignored"), warnings(KETTLE.replace("broadcast ", "")));
        assertEquals(List.of("uppaal.same-instant"), warnings(KETTLE.replace("3 ] x", "3 [ x")));
        assertEquals(
                List.of("uppaal.earliest"),
                warnings(KETTLE.replace("x [= N", "").replace("x == N", "x ] N")));
    }

    @Test
    void offersEachTemplateButRefusesAClockThatTwoSet() throws BadInputException {
        String shared = KETTLE.replace("clock x, y;", "").replace("clock g", "clock x");
        String second = shared.substring(shared.indexOf("<template>")).replace("Kettle", "Urn");
        List<Template> templates = UppaalXml.templates(escape(shared.replace("</nta>\n", second)));
        assertEquals(
                List.of("Kettle", "Urn"), templates.stream().map(Template::name).toList());
        BadInputException refusal =
                assertThrows(BadInputException.class, () -> templates.get(0).read(Set.of()));
        assertTrue(String.valueOf(refusal.getMessage()).contains("the template Urn sets too"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x == N       | x ]= 4             | 15 | done! in Hot is not tied to one instant
            x == N       | x ] N              | 15 | may block it
            x == N       | x == 11            | 9  | may stop time when no output is due
            x == N       | x - y == N         | 16 | a clock difference
            x == N       | x == N or y ] 1    | 16 | a disjunction
            x == N       | x == unused        | 16 | 'unused', which is declared as a variable
            x == N       | x == M             | 16 | 'M' is not declared
            x == N       | x == &n;           | 16 | the entity 'n'
            x [= N       | x [ N              | 9  | an invariant that uses more than <=
            x := 0       | x := 1             | 12 | other than setting a clock to 0
            start?       | start!             | 11 | name it as an input
            done!        | now!               | 15 | an urgent channel
            "assignment" | "select"           | 12 | a select label
            clock x, y;  | clock x; bool b;   | 7  | a variable: bool b;
            clock g;     | chan priority now; | 5  | channel priorities
            <init ref="a"/> | <branchpoint/>  | 10 | a branchpoint
            <init ref="a"/> | <init ref="c"/> | 10 | no <init> that names a location
            <name>Hot    | <name>Cold         | 9  | the same name
            </nta>       | </nt>              | 18 | The XML cannot be read
            <init ref="a"/> | <parameter>int i</parameter> | 10 | a template with parameters
            <init ref="a"/> | <init ref="a"/><transition><source ref="b"/><target ref="b"/><label kind="synchronisation">stop?</label></transition> | 13 | the edge in line 10 may both be enabled
            """)
    void refusesWithTheConstructAndItsLine(String old, String replacement, int line, String message) {
        Problem problem = assertThrows(BadInputException.class, () -> read(KETTLE.replace(old, replacement)))
                .problems()
                .get(0);
        assertTrue(problem.message().contains(message), problem.message());
        assertEquals(line, problem.range().orElseThrow().line());
    }

    @Test
    void refusesEntitiesAndWhatIsPastTheLimits() {
        String entity = escape(KETTLE).replace("SYSTEM \"no-such-file.dtd\"", "[<!ENTITY n \"10\">]");
        for (String text : List.of(entity, escape(KETTLE) + " ".repeat(10_000_000), "<project/>")) {
            assertThrows(BadInputException.class, () -> UppaalXml.templates(text));
        }
        assertThrows(BadInputException.class, () -> read(KETTLE.replace("x == N", "(".repeat(100_000))));
    }

    private static List<String> warnings(String text) throws BadInputException {
        return read(text).warnings().stream().map(Problem::code).toList();
    }

    private static Template.Imported read(String text, String... inputs) throws BadInputException {
        return UppaalXml.templates(escape(text)).get(0).read(Set.of(inputs));
    }

    private static String escape(String text) {
        return text.replace("[", "&lt;").replace("]", "&gt;");
    }
}
