package dev.surmise.timed.json;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Bound.Relation;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Run;
import dev.surmise.timed.automata.SilentLoopException;
import dev.surmise.timed.automata.TimedAutomaton;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TimedJsonPropertiesTest {
    private static final List<String> INPUTS = List.of("a", "b?", "\"\\\n");
    private static final List<String> OUTPUTS = List.of("a", "<é>", "", "*/ \\u0041 </a>&amp;\r\u0000");
    private static final List<String> CLOCKS = List.of("x", "y");
    private static final List<String> LOCATIONS = List.of("l", "l_1", "l_2", "l_1_3", "m", "n");

    @Property(seed = "1", tries = 300)
    void readsWhatItWrote(@ForAll long seed, @ForAll Unit unit) throws BadInputException {
        TimedAutomaton automaton = automaton(new Random(seed), unit);
        String text = TimedJson.write(automaton);
        assertEquals(automaton, TimedJson.read(text));
        assertEquals(automaton.edges().stream().noneMatch(Edge::isSilent), text.contains("\"version\": 1,"));
    }

    @Property(seed = "2", tries = 500)
    void foldingEveryLocationThatItCanKeepsTheBehaviour(@ForAll long seed) throws BadInputException {
        TimedAutomaton automaton = automaton(new Random(seed), Unit.NONE);
        String unlisted = TimedJson.write(automaton).replaceFirst("\"locations\": .*", "\"locations\": [\"l\"],");
        TimedAutomaton folded = TimedJson.read(unlisted);
        for (int walk = 0; walk < 5; walk++) {
            assertEquals(walk(automaton, new Random(walk)), walk(folded, new Random(walk)));
        }
    }

    @Property(seed = "3", tries = 500)
    void aDamagedFileIsReadOrRefusedWithAPlace(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(TimedJson.write(automaton(random, Unit.SECONDS)));
        text.setCharAt(random.nextInt(text.length()), "{}[],:\"\\\n-e9 ".charAt(random.nextInt(13)));
        try {
            TimedJson.read(text.toString());
        } catch (BadInputException e) {
            Problem.Range range = e.problems().get(0).range().orElseThrow();
            assertTrue(range.offset() <= text.length());
        }
    }

    private static List<Optional<Run.Due>> walk(TimedAutomaton automaton, Random random) {
        Run run = new Run(automaton);
        List<Optional<Run.Due>> seen = new ArrayList<>();
        for (int step = 0; step < 40; step++) {
            try {
                Optional<Run.Due> due = run.await(time(random, Unit.NONE));
                seen.add(due);
                if (due.isEmpty()) {
                    run.input(pick(random, INPUTS));
                }
            } catch (SilentLoopException e) {
                break;
            }
        }
        return seen;
    }

    private static TimedAutomaton automaton(Random random, Unit unit) {
        List<Edge> edges = Stream.generate(() -> edge(random, unit))
                .limit(random.nextInt(14))
                .toList();
        return new TimedAutomaton("A \"name\"", INPUTS, OUTPUTS, CLOCKS, LOCATIONS, "l", edges);
    }

    private static Edge edge(Random random, Unit unit) {
        boolean input = random.nextBoolean();
        List<String> outputs = Stream.generate(() -> pick(random, OUTPUTS))
                .limit(random.nextInt(3))
                .toList();
        List<Bound> guard = Stream.generate(() -> new Bound(
                        pick(random, CLOCKS),
                        input ? pick(random, List.of(Relation.values())) : Relation.AT_LEAST,
                        time(random, unit)))
                .limit(random.nextInt(3))
                .toList();
        return new Edge(
                pick(random, LOCATIONS),
                input ? Optional.of(pick(random, INPUTS)) : Optional.empty(),
                outputs,
                guard,
                CLOCKS.stream().filter(clock -> random.nextBoolean()).toList(),
                pick(random, LOCATIONS));
    }

    private static Time time(Random random, Unit unit) {
        return Time.of(BigDecimal.valueOf(random.nextInt(12) * 5L, 1), unit);
    }

    private static <T> T pick(Random random, List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
