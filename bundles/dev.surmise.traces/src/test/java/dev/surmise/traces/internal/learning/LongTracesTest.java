package dev.surmise.traces.internal.learning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.traces.internal.search.LastEvent;
import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.machines.TransitionTable;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Trace;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LongTracesTest {
    private static final Trace LOG = trace(Label.GOOD, "ab".repeat(100_000) + "cd" + "ab".repeat(100_000) + "e");

    @Test
    void theSearchSeesABeginningAndTheMachineGetsWhatComesLater() {
        LongTraces longOnes = new LongTraces(Tally.of(List.of(LOG)));
        List<Tally> searched = longOnes.cutShort();
        assertTrue(searched.get(0).trace().length() < WorkingSet.EVENTS);

        TransitionTable table = longOnes.extended(LastEvent.table(searched, 5)).orElseThrow();

        assertTrue(table.accepts(LOG) && table.accepts(trace(Label.GOOD, "abcdabcdabe")));
        assertFalse(table.accepts(searched.get(0).trace()), "No trace has ended where the beginning was cut off.");
        assertFalse(table.accepts(trace(Label.GOOD, "abcabe")));
    }

    @Test
    void aNewEdgeLeadsWhereTheTraceCanGoOn() {
        // Event c leads to state 1 from state 0, and to state 2 from state 1. Only state 2 takes b.
        var table = new TransitionTable(new int[][] {{0, -1, 1}, {-1, -1, 2}, {-1, 2, -1}}, new boolean[3]);
        Trace trace = trace(Label.GOOD, "a".repeat(WorkingSet.EVENTS) + "ccbcbb");
        assertEquals(
                2,
                new LongTraces(Tally.of(List.of(trace)))
                        .extended(table)
                        .orElseThrow()
                        .next(2, 2));
    }

    @Test
    void isNotExtendedAgainstALabel() {
        LongTraces longOnes = new LongTraces(Tally.of(List.of(LOG, trace(Label.BAD, "abe"))));
        assertEquals(Optional.empty(), longOnes.extended(LastEvent.table(longOnes.cutShort(), 5)));
    }

    private static Trace trace(Label label, String letters) {
        return new Trace(label, letters.chars().map(letter -> letter - 'a').toArray(), index -> "");
    }
}
