package dev.surmise.timed.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.timed.Models;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AnalysisTest {
    @Test
    void findsNothingInASoundAutomaton() {
        assertEquals(List.of(), findings("""
                a go? reset:c b
                b stop? c<=5 a
                b stop? late! c>5 a
                b beep! c>=8 reset:c b"""));
    }

    @Test
    void namesAClockValueThatEnablesBothEdges() {
        assertEquals(
                List.of(new Finding.Overlap(0, 1, Map.of("c", Models.time("30s")))),
                findings("a go? c<=30s a\na go? x! c>=30s a"));
        assertEquals(
                List.of(new Finding.Overlap(0, 1, Map.of("c", Models.time("2.5")))),
                findings("a go? c<3 a\na go? x! c>2 a"));
    }

    @Test
    void findsAGuardThatContradictsItself() {
        assertEquals(
                List.of(new Finding.Contradiction(0), new Finding.Unreachable("b", true)),
                findings("a go? c<3 c>=3 b"));
    }

    @Test
    void findsWhatATimeoutAlwaysForestalls() {
        assertEquals(
                List.of(
                        new Finding.NeverEnabled(1),
                        new Finding.Unreachable("c", true),
                        new Finding.Unreachable("d", false)),
                findings("""
                a done! x>=5 b
                a stop? x>=5 c
                d stop? a"""));
    }

    @Test
    void reachesALocationThatNeedsTimesBetweenWholeNumbers() {
        assertEquals(List.of(), findings("a go? x>0 reset:y b\nb go? y>0 reset:y c\nc go? y>0 x<1 d"));
    }

    @Test
    void findsOutputsThatLoopInZeroTime() {
        assertEquals(List.of(new Finding.OutputLoop(List.of(0))), findings("a tick! c>=5 a"));
        assertEquals(List.of(new Finding.OutputLoop(List.of(1, 2))), findings("a go? b\nb ping! reset:c c\nc pong! b"));
    }

    @Test
    void judgesSilentTimeoutsLikeOutputs() {
        assertEquals(List.of(), findings("a c>=5 reset:c b\nb go? c<1 a"));
        assertEquals(List.of(new Finding.OutputLoop(List.of(0))), findings("a c>=5 a"));
        assertEquals(List.of(new Finding.NeverEnabled(1)), findings("a c>=5 reset:c a\na late! c>=6 a"));
    }

    private static List<Finding> findings(String edges) {
        return Analysis.of(Models.of(edges));
    }
}
