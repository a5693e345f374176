package dev.surmise.diagram;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.diagram.timed.TimedGraphs;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ChangesTest {
    @Test
    void marksNothingWhenLocationsOnlySwapNames() {
        assertEquals(
                List.of(),
                changes(Automata.of("A a? B", "B a? C", "C x! A"), Automata.of("A a? C", "C a? B", "B x! A")));
    }

    @Test
    void marksNewChangedAndRemovedEdges() {
        assertEquals(
                List.of(
                        "CHANGED S, initial",
                        "CHANGED S to T: a? / y!",
                        "REMOVED S to S: c?",
                        "CHANGED T",
                        "NEW T to T: d?"),
                changes(Automata.of("A a?x! B", "A c? A", "B b? A"), Automata.of("S a?y! T", "T b? S", "T d? T")));
    }

    @Test
    void findsALocationThatWasPutInFrontOfAnother() {
        assertEquals(
                List.of("CHANGED A, initial", "CHANGED A to X: a?", "NEW X", "NEW X to B: b?"),
                changes(Automata.of("A a? B", "B x! A"), Automata.of("A a? X", "X b? B", "B x! A")));
    }

    @Test
    void keepsARemovedLocationAsAGhost() {
        assertEquals(
                List.of("CHANGED A, initial", "REMOVED A to B: b?", "REMOVED B", "REMOVED B to A: x!"),
                changes(Automata.of("A a? A", "A b? B", "B x! A"), Automata.of("A a? A")));
    }

    @Property(tries = 50, seed = "5")
    void findsNoChangeBetweenAnAutomatonAndItself(@ForAll long seed) {
        TimedAutomaton automaton = Automata.random(seed, 8, 24);
        assertEquals(List.of(), changes(automaton, automaton));
    }

    private static List<String> changes(TimedAutomaton before, TimedAutomaton after) {
        Graph graph = TimedGraphs.of(after, before);
        return graph.readingOrder().stream()
                .map(it -> (it.kind() == Element.Kind.NODE
                                ? graph.nodes().get(it.index()).change()
                                : graph.links().get(it.index()).change())
                        + " " + graph.describe(it))
                .filter(it -> !it.startsWith("NONE"))
                .toList();
    }
}
