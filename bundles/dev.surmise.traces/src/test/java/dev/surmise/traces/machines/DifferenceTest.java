package dev.surmise.traces.machines;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DifferenceTest {
    private static final List<String> EVENTS = List.of("a", "b");

    /** Machines of four states and a sink that differ do so within eight events. */
    @Property(seed = "1", tries = 400)
    void findsATraceAsShortAsTryingAllDoes(@ForAll Random random) {
        StateMachine one = RandomMachines.of(random, List.of("0", "1", "2", "3"), EVENTS);
        StateMachine other = withOneEdgeChanged(one, random);
        Paths first = new Paths(one);
        Paths second = new Paths(other);
        Predicate<List<String>> differs = trace -> first.accepts(trace) != second.accepts(trace);

        Optional<List<String>> found = Difference.shortest(one, other);

        assertEquals(
                IntStream.rangeClosed(0, 8)
                        .boxed()
                        .flatMap(DifferenceTest::traces)
                        .filter(differs)
                        .findFirst()
                        .map(List::size),
                found.map(List::size));
        found.ifPresent(trace -> assertTrue(differs.test(trace)));
    }

    @Test
    void comparesLongCyclesWithoutVisitingEveryPairOfStates() {
        assertEquals(Optional.empty(), Difference.shortest(cycle(20_000), cycle(20_001)));
    }

    private static StateMachine withOneEdgeChanged(StateMachine machine, Random random) {
        List<StateMachine.Edge> edges = new ArrayList<>(machine.edges());
        StateMachine.Edge old = edges.remove(random.nextInt(edges.size()));
        if (random.nextInt(4) > 0) {
            edges.add(new StateMachine.Edge(old.from(), old.event(), String.valueOf(random.nextInt(4)), old.traffic()));
        }
        return new StateMachine(machine.initial(), machine.states(), edges);
    }

    private static Stream<List<String>> traces(int length) {
        return IntStream.range(0, 1 << length)
                .mapToObj(bits -> IntStream.range(0, length)
                        .mapToObj(i -> EVENTS.get((bits >> i) & 1))
                        .toList());
    }

    private static StateMachine cycle(int length) {
        return new StateMachine(
                "0",
                IntStream.range(0, length)
                        .mapToObj(i -> new StateMachine.State("" + i, true))
                        .toList(),
                IntStream.range(0, length)
                        .mapToObj(i -> new StateMachine.Edge("" + i, "a", "" + (i + 1) % length, OptionalLong.empty()))
                        .toList());
    }
}
