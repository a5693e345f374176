package dev.surmise.timed.automata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.surmise.core.time.Time;
import dev.surmise.timed.Models;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RunTest {
    private static final Time LONG = Models.time("100");

    @Test
    void ignoresAnInputWithNoEnabledEdge() {
        Run run = new Run(Models.of("a go? c>2 b"));
        run.pass(Models.time("2"));
        assertEquals(Optional.empty(), run.input("go"));
        run.pass(Models.time("0.000000001"));
        assertEquals("b", run.input("go").orElseThrow().to());
    }

    @Test
    void firesTheFirstListedOfTwoOutputsThatAreDueTogether() {
        Run run = new Run(Models.of("""
                a slow! y>=2 reset:y a
                a fast! x>=1 reset:x a"""));
        List<String> shown = Stream.generate(() -> run.await(LONG).orElseThrow())
                .limit(3)
                .map(due -> due.output() + due.after())
                .toList();
        assertEquals(List.of("fast1", "slow1", "fast0"), shown);
    }

    @Test
    void showsAnOutputBeforeAnInputAtTheSameInstant() {
        Run run = new Run(Models.of("""
                a done! c>=3 b
                a stop? c"""));
        run.pass(Models.time("3"));
        assertThrows(IllegalStateException.class, () -> run.input("stop"));
        assertEquals(Optional.of(new Run.Due("done", Time.ZERO)), run.await(Time.ZERO));
    }

    @Test
    void waitsForEveryPartOfAnOutputsGuard() {
        Run run = new Run(Models.of("""
                a touch? reset:x a
                a done! x>=2 y>=5 b"""));
        run.pass(Models.time("4"));
        run.input("touch");
        assertEquals(Optional.of(new Run.Due("done", Models.time("2"))), run.await(LONG));
    }
}
