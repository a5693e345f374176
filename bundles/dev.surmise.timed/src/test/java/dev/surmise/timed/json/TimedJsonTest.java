package dev.surmise.timed.json;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimedJsonTest {
    private static final String LAMP = """
            {
              "version": 1,
              "name": "Lamp",
              "unit": "s",
              "inputs": ["press"],
              "outputs": ["on", "off"],
              "clocks": ["c"],
              "locations": ["Dark", "Lit", "Spare"],
              "initial": "Dark",
              "edges": [
                {"from": "Dark", "action": "press?", "guard": [], "resets": ["c"], "to": "Dark_1"},
                {"from": "Dark_1", "action": "on!", "guard": [], "resets": [], "to": "Lit"},
                {"from": "Lit", "action": "off!", "guard": [["c", ">=", 90]], "resets": [], "to": "Dark"}
              ]
            }
            """;

    @Test
    void foldsTheLocationBetweenAnInputAndItsAnswer() throws BadInputException {
        TimedAutomaton lamp = TimedJson.read(LAMP);
        assertEquals(List.of("Dark", "Lit", "Spare"), lamp.locations());
        assertEquals(
                new Edge("Dark", Optional.of("press"), List.of("on"), List.of(), List.of("c"), "Lit"),
                lamp.edges().get(0));
        assertEquals(LAMP, TimedJson.write(lamp));
    }

    @Test
    void readsDecimalsExactly() throws BadInputException {
        TimedAutomaton lamp = TimedJson.read(LAMP.replace("90", "9007199.254740993e0"));
        assertEquals(
                Time.of(9007199254740993L, Unit.NANOSECONDS),
                lamp.edges().get(1).guard().get(0).constant());
    }

    @Test
    void readsFilesSavedOnWindows() throws BadInputException {
        assertEquals(TimedJson.read(LAMP), TimedJson.read("\uFEFF" + LAMP.replace("\n", "\r\n")));
    }

    @Test
    void keepsOneLocationOfAnOutputCycle() throws BadInputException {
        TimedAutomaton ring = TimedJson.read(chain(3, "l1"));
        assertEquals(List.of("l0", "l1"), ring.locations());
        assertEquals(List.of("o", "o"), ring.edges().get(1).outputs());
    }

    @Test
    void cutsAVeryLongChainIntoPieces() throws BadInputException {
        List<Edge> edges = TimedJson.read(chain(20_000, "end")).edges();
        assertEquals(
                20_000, edges.stream().mapToInt(edge -> edge.outputs().size()).sum());
        assertTrue(edges.stream().allMatch(edge -> edge.outputs().size() <= 101));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1     | "version": 3      | 2:14  | format version 3, but this Surmise reads versions 1 to 2
            "s"              | "weeks"           | 4:17  | "weeks" is none of ns, us
            "name"           | "unit": "s", "x"  | 4:8   | "unit" appears twice
            ["on", "off"]    | ["on", "on"]      | 6:24  | "on" is in "outputs" twice
            ["press"]        | "press"           | 5:13  | Expected a list of names, but found a string
            ["press"]        | ["press",]        | 5:22  | stray comma
            ["on", "off"]    | ["on" "off"]      | 6:20  | comma or a closing bracket is missing
            "initial"        | "start"           | 1:1   | Expected the key "initial"
            "initial": "Dark"| "initial": "dark" | 1:1   | "dark" is in no edge
            "press?"         | "press"           | 11:38 | must end in ?
            "press?"         | "push?"           | 11:5  | "push", which is not in "inputs"
            "on!"            | "up!"             | 12:5  | "up", which is not in "outputs"
            "guard": [["c"   | "guard": [["d"    | 13:5  | "d", which is not in "clocks"
            "guard": [["c"   | "gaurd": [["c"    | 13:45 | no key "gaurd"
            ">="             | ">"               | 13:5  | can use only >=
            ">="             | "=="              | 13:58 | "==" is none of
            90               | -1                | 13:62 | cannot be negative
            90               | 1e999999999       | 13:71 | at most 30 digits
            90               | 1e-31             | 13:65 | at most 30 digits
            90               | 1e99999999999     | 13:73 | at most 30 digits
            """)
    void namesThePlaceAndTheCause(String right, String wrong, String place, String cause) {
        Problem problem = problem(LAMP.replace(right, wrong));
        Problem.Range range = problem.range().orElseThrow();
        assertTrue(problem.message().contains(cause), problem.message());
        assertEquals(place, range.line() + ":" + range.column());
    }

    @Test
    void refusesTextThatIsEmptyCutShortOrContinued() {
        assertEquals("The JSON ends too early.", problem("").message());
        assertEquals("The JSON ends too early.", problem("{\"inputs\": [").message());
        assertEquals("json.syntax", problem(LAMP + LAMP).code());
    }

    @Test
    void refusesTextPastTheLimits() {
        assertTrue(problem("{\"note\": " + "[".repeat(100_000)).message().contains("limit"));
        assertEquals("json.too-large", problem(" ".repeat(10_000_001)).code());
    }

    private static Problem problem(String text) {
        return assertThrows(BadInputException.class, () -> TimedJson.read(text))
                .problems()
                .get(0);
    }

    private static String chain(int length, String end) {
        return IntStream.range(0, length)
                .mapToObj(i -> "{\"from\": \"l%d\", \"action\": \"o!\", \"to\": \"%s\"}"
                        .formatted(i, i + 1 < length ? "l" + (i + 1) : end))
                .collect(Collectors.joining(
                        ",", "{\"inputs\": [], \"outputs\": [\"o\"], \"initial\": \"l0\", \"edges\": [", "]}"));
    }
}
