package dev.surmise.timed.internal.genome;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.Models;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Run;
import dev.surmise.timed.automata.TimedAutomaton;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GenomeTest {
    @Property(seed = "1", tries = 300)
    void aRuleIsItsLastPieceThatHolds(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Piece> pieces = Stream.generate(() -> piece(random)).limit(4).toList();
        Rule rule = paint(pieces);
        for (int point = 0; point < 8 * 8 * 8; point++) {
            long[] starts = {-(point % 8), -(point / 8 % 8), -(point / 64)};
            Predicate<Piece> holds = piece -> piece.holds(clock -> -starts[clock]);
            Move expected =
                    pieces.stream().filter(holds).map(Piece::move).reduce(Move.IGNORE, (earlier, later) -> later);
            assertEquals(expected, rule.at(0, starts));
            assertEquals(
                    List.of(expected),
                    rule.pieces().stream().filter(holds).map(Piece::move).toList());
        }
        List<Piece> shuffled = new ArrayList<>(rule.pieces());
        Collections.shuffle(shuffled, new Random(seed));
        assertEquals(rule, paint(shuffled));
    }

    @Property(seed = "1", tries = 200)
    void aGenomeRunsAsItsAutomatonDoes(@ForAll long seed) throws BadInputException {
        TimedAutomaton model = Models.random(seed, 4, 2);
        Grid grid = Grid.of(Unit.NONE, Optional.empty(), Optional.empty());
        Alphabet alphabet = new Alphabet(model.inputs());
        Codec codec = new Codec(alphabet, grid, model.name(), Optional.of(model));
        assertEquals(model.edgesByLocation(), codec.decode(codec.genome()).edgesByLocation());
        TimedAutomaton renamed = new Codec(alphabet, grid, "Other", Optional.empty()).decode(codec.genome());
        SplittableRandom random = new SplittableRandom(seed);
        for (TimedAutomaton automaton : List.of(model, renamed)) {
            assertTrue(new State(codec.genome()).passes(walk(automaton, alphabet, grid, random, 500_000)));
        }
    }

    @Property(seed = "1", tries = 200)
    void silentTimeoutsRunAsInTheAutomaton(@ForAll long seed) throws BadInputException {
        SplittableRandom random = new SplittableRandom(seed);
        TimedAutomaton model = Models.of(Models.random(seed, 4, 2).edges().stream()
                .map(edge -> edge.input().isEmpty() && random.nextInt(4) > 0
                        ? new Edge(edge.from(), edge.input(), List.of(), edge.guard(), edge.resets(), edge.to())
                        : edge)
                .toList());
        Grid grid = Grid.of(Unit.NONE, Optional.empty(), Optional.empty());
        Alphabet alphabet = new Alphabet(model.inputs());
        Genome genome = new Codec(alphabet, grid, model.name(), Optional.of(model)).genome();
        assertTrue(new State(genome).passes(walk(model, alphabet, grid, random, 13_500_000)));
    }

    @Test
    void skipsAFastSilentCycleWithinASlowOne() throws BadInputException {
        TimedAutomaton model = Models.of("""
                a ask? young! x<0.005 y<30 a
                a x>=0.01 reset:x a
                a y>=60 reset:y a""");
        Grid grid = Grid.of(Unit.NONE, Optional.empty(), Optional.empty());
        Alphabet alphabet = new Alphabet(model.inputs());
        Genome genome = new Codec(alphabet, grid, model.name(), Optional.of(model)).genome();
        assertTrue(new State(genome).passes(walk(model, alphabet, grid, new SplittableRandom(1), 987_654_321_001L)));
    }

    @Property(seed = "1")
    void aCutLiesBetweenTheValuesThatItSeparates(@ForAll long seed) throws BadInputException {
        SplittableRandom random = new SplittableRandom(seed);
        long below = random.nextLong(1L << random.nextInt(50));
        long above = below + 1 + random.nextLong(1L << random.nextInt(50));
        long cut = Grid.of(Unit.SECONDS, Optional.empty(), Optional.empty())
                .cutBetween(below, above, new long[] {below - 1, above + 1});
        assertTrue(below < cut && cut <= above);
    }

    private static Trace walk(
            TimedAutomaton automaton, Alphabet alphabet, Grid grid, SplittableRandom random, long stride) {
        Run run = new Run(automaton);
        Trace.Builder trace = new Trace.Builder();
        long now = 0;
        for (int step = 0; ; step++) {
            long until = now + stride * random.nextInt(12);
            for (var due = run.await(grid.time(until - now));
                    due.isPresent();
                    due = run.await(grid.time(until - now))) {
                now += grid.ticks(due.get().after(), RoundingMode.UNNECESSARY);
                trace.add(now, ~alphabet.output(due.get().output()));
            }
            now = until;
            if (step == 30) {
                return trace.end(now);
            }
            int input = random.nextInt(alphabet.inputs().size());
            run.input(alphabet.inputs().get(input));
            trace.add(now, input);
        }
    }

    private static Rule paint(List<Piece> pieces) {
        Rule rule = Move.IGNORE;
        for (Piece piece : pieces) {
            rule = rule.paint(piece);
        }
        return rule;
    }

    private static Piece piece(SplittableRandom random) {
        return new Piece(
                Stream.generate(() -> new Span(
                                random.nextInt(3),
                                random.nextInt(5),
                                random.nextBoolean() ? Span.FOREVER : random.nextInt(7)))
                        .limit(random.nextInt(4))
                        .toList(),
                new Move(Burst.EMPTY, 0, random.nextInt(3)));
    }
}
