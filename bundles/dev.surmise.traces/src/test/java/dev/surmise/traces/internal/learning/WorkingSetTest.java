package dev.surmise.traces.internal.learning;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Trace;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkingSetTest {
    @Test
    void keepsTheSharesOfCommonAndRareTraces() {
        Tally common = new Tally(new Trace(Label.GOOD, new int[10], index -> ""), 100_000);
        Stream<Tally> rare = Stream.generate(() -> new Tally(new Trace(Label.GOOD, new int[10], index -> ""), 1))
                .limit(100_000);
        List<Tally> drawn =
                new WorkingSet(Stream.concat(Stream.of(common), rare).toList(), true, new Random(1)).tallies();
        assertEquals(common.trace(), drawn.get(0).trace());
        assertEquals(0.5, (double) drawn.get(0).copies() / Tally.copies(drawn), 0.02);
        assertEquals(WorkingSet.EVENTS / 10.0, (double) Tally.copies(drawn), 300);
    }
}
