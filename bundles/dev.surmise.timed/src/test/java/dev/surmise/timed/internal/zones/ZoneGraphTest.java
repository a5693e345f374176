package dev.surmise.timed.internal.zones;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.Models;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.genome.Alphabet;
import dev.surmise.timed.internal.genome.Codec;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.Piece;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.observation.Stimulus;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ZoneGraphTest {
    @Property(seed = "1", tries = 150)
    void findsExactlyTheEdgesThatTryingEveryTickFinds(@ForAll long seed) throws BadInputException {
        TimedAutomaton model = Models.random(seed, 4, 2);
        Grid grid = Grid.of(Unit.NONE, Optional.of(Models.time("1")), Optional.empty());
        Genome genome = new Codec(new Alphabet(model.inputs()), grid, "Model", Optional.of(model)).genome();
        Set<String> possible = calmStates(genome);
        ZoneGraph zones = new ZoneGraph(genome);
        assertTrue(zones.isComplete());
        for (int location = 0; location < genome.size(); location++) {
            for (Piece piece : genome.location(location).rule(1).pieces()) {
                int at = location;
                Optional<Route> route = zones.toInput(location, 1, piece.guard());
                assertEquals(possible.contains(location + " " + piece), route.isPresent());
                route.ifPresent(found -> {
                    State state = beforeLastInput(genome, found.test());
                    assertEquals(at, state.location());
                    assertTrue(piece.holds(state::value));
                });
            }
        }
    }

    private static Set<String> calmStates(Genome genome) {
        Set<String> pieces = new HashSet<>();
        Set<List<Long>> seen = new HashSet<>();
        Queue<State> open = new ArrayDeque<>(List.of(new State(genome)));
        while (!open.isEmpty()) {
            State state = open.remove();
            pass(state, 0);
            if (seen.add(LongStream.concat(
                            LongStream.of(state.location()),
                            IntStream.range(0, genome.clocks()).mapToLong(clock -> Math.min(10, state.value(clock))))
                    .boxed()
                    .toList())) {
                state.here().rule(1).pieces().stream()
                        .filter(it -> it.holds(state::value))
                        .forEach(it -> pieces.add(state.location() + " " + it));
                for (int input = 0; input < genome.inputs(); input++) {
                    State next = state.copy();
                    next.take(state.moveOn(input, state.now()), state.now());
                    open.add(next);
                }
                pass(state, 1);
                open.add(state);
            }
        }
        return pieces;
    }

    private static State beforeLastInput(Genome genome, List<Stimulus> test) {
        State state = new State(genome);
        for (Stimulus step : test.subList(0, test.size() - 1)) {
            pass(state, step.delay());
            if (step.hasInput()) {
                state.take(state.moveOn(step.input(), state.now()), state.now());
            }
        }
        pass(state, test.get(test.size() - 1).delay());
        return state;
    }

    private static void pass(State state, long delay) {
        long until = state.now() + delay;
        while (state.due() <= until) {
            state.take(state.here().timeout(state.nextTimeout()).move(), state.due());
        }
        state.take(Move.IGNORE, until);
    }
}
