package dev.surmise.timed.uppaal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.Models;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Bound.Relation;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Run;
import dev.surmise.timed.automata.SilentLoopException;
import dev.surmise.timed.automata.TimedAutomaton;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RoundTripTest {
    private static final List<String> INPUTS = List.of("a", "2 coins", "chan", "*/ // \\u0041 ]]>-->&amp;\r");
    private static final List<String> OUTPUTS = List.of("a", "<\u00e9>\n\"\\\u0000", "");
    private static final List<String> CLOCKS = List.of("x", "a", "z");
    private static final List<String> LOCATIONS = List.of("l", "l_1", "x", "Environment", "*/\"\n<b>\\u0041");

    /** Reading proves that UPPAAL has just the behaviour of what is read, so this tests the writer's meaning too. */
    @Property(seed = "1", tries = 600)
    void keepsNamesAndBehaviour(@ForAll long seed, @ForAll Unit unit) throws BadInputException {
        TimedAutomaton automaton = automaton(new Random(seed), unit);
        Template.Imported back = read(UppaalXml.write(automaton, Map.of()));
        assertEquals(List.of(), back.warnings());
        TimedAutomaton read = back.automaton();
        assertEquals(
                List.of(automaton.name(), INPUTS, OUTPUTS, CLOCKS, LOCATIONS),
                List.of(
                        read.name(),
                        read.inputs(),
                        read.outputs(),
                        read.clocks(),
                        read.locations().subList(0, LOCATIONS.size())));
        assertTrue(automaton.edges().stream().anyMatch(Edge::isSilent)
                || read.edges().stream().noneMatch(Edge::isSilent));
        for (int walk = 0; walk < 5; walk++) {
            assertEquals(walk(automaton, new Random(walk), unit), walk(read, new Random(walk), unit));
        }
    }

    @Property(seed = "2", tries = 500)
    void aDamagedFileIsReadOrRefusedWithAPlace(@ForAll long seed) throws BadInputException {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(UppaalXml.write(automaton(random, Unit.SECONDS), Map.of()));
        text.setCharAt(random.nextInt(text.length()), "<>&\"(;,?!=x9 \n".charAt(random.nextInt(14)));
        try {
            read(text.toString());
        } catch (BadInputException e) {
            assertTrue(e.problems().get(0).range().orElseThrow().offset() <= text.length());
        }
    }

    @Test
    void givesBackTheSameEdgesForLateTimersAndSeveralClocks() throws BadInputException {
        TimedAutomaton automaton = Models.of("""
                idle go? on! beep! reset:x busy
                idle late? busy
                busy poke? y<1500ms reset:y busy
                busy done! x>=2s y>=5s idle
                busy x>=1min reset:x idle""");
        assertEquals(automaton, read(UppaalXml.write(automaton, Map.of())).automaton());
    }

    @Test
    void refusesConstantsThatUppaalCannotCount() {
        BadInputException refusal = assertThrows(
                BadInputException.class, () -> UppaalXml.write(Models.of("a go? c>1ms c<40d a"), Map.of()));
        assertTrue(String.valueOf(refusal.getMessage()).contains("40d is more steps of 1ms"));
    }

    private static Template.Imported read(String text) throws BadInputException {
        return UppaalXml.templates(text).get(0).read(Set.of());
    }

    private static List<String> walk(TimedAutomaton automaton, Random random, Unit unit) {
        Run run = new Run(automaton);
        List<String> seen = new ArrayList<>();
        try {
            for (int step = 0; step < 60; step++) {
                Optional<Run.Due> due = run.await(Time.of(BigDecimal.valueOf(25L * random.nextInt(12), 2), unit));
                seen.add(due.toString());
                if (due.isEmpty()) {
                    run.input(pick(random, INPUTS));
                }
            }
        } catch (SilentLoopException e) {
            seen.add("stuck");
        }
        return seen;
    }

    private static TimedAutomaton automaton(Random random, Unit unit) {
        List<Edge> edges = Stream.generate(() -> edge(random, unit))
                .limit(random.nextInt(20))
                .toList();
        return new TimedAutomaton("A \"name\"", INPUTS, OUTPUTS, CLOCKS, LOCATIONS, "l", edges);
    }

    private static Edge edge(Random random, Unit unit) {
        boolean input = random.nextInt(3) > 0;
        return new Edge(
                pick(random, LOCATIONS),
                input ? Optional.of(pick(random, INPUTS)) : Optional.empty(),
                Stream.generate(() -> pick(random, OUTPUTS))
                        .limit(random.nextInt(4))
                        .toList(),
                Stream.generate(() -> new Bound(
                                pick(random, CLOCKS),
                                input ? pick(random, List.of(Relation.values())) : Relation.AT_LEAST,
                                Time.of(BigDecimal.valueOf(5L * random.nextInt(10), 1), unit)))
                        .limit(random.nextInt(input ? 0 : 1, 3))
                        .toList(),
                CLOCKS.stream().filter(clock -> random.nextBoolean()).toList(),
                pick(random, LOCATIONS));
    }

    private static <T> T pick(Random random, List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
