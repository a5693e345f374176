package dev.surmise.diagram;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.Cancellation;
import dev.surmise.diagram.machines.MachineDrawing;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.StateMachine;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MachineDrawingTest {
    private static final NamedMachine FILE = machine(
            4,
            List.of(
                    edge(0, "open", 1, 40),
                    edge(1, "seek", 1, 100),
                    edge(1, "read", 1, 1500),
                    edge(1, "fail", 2, 2),
                    new StateMachine.Edge("S1", "close", "S0", OptionalLong.empty())));

    @Test
    void busierArrowsAreWiderAndEachLabelHasItsCount() {
        Scene scene = Scene.of(new MachineDrawing(FILE, 0).graph(), Cancellation.NEVER);
        List<String> labels = scene.arrows().stream()
                .filter(it -> !it.captions().isEmpty())
                .sorted(Comparator.comparingDouble(Scene.Arrow::width))
                .map(arrow -> arrow.captions().stream()
                        .map(it -> Phrase.join(it.rows().get(0).phrases()))
                        .collect(Collectors.joining("; ")))
                .toList();
        assertEquals(List.of("close", "fail \u00D72", "open \u00D740", "read \u00D71,500; seek \u00D7100"), labels);
        assertEquals(
                4,
                scene.arrows().stream()
                        .skip(1)
                        .map(Scene.Arrow::width)
                        .distinct()
                        .count());
    }

    @Test
    void hidesRareEdgesAndTheStatesThatOnlyTheyTouchAndSaysSo() {
        Graph graph = new MachineDrawing(FILE, 40).graph();
        assertEquals(
                List.of("S0", "S1", "S3"),
                graph.nodes().stream().map(Graph.Node::name).toList());
        String note = "Hidden: 1 of 5 edges, seen fewer than 40 times, and 1 of 4 locations.";
        assertTrue(Svg.of(Scene.of(graph, Cancellation.NEVER)).contains(note));
        String dot = Dot.of(graph);
        for (String part :
                List.of(note, "[label=\"S0\", peripheries=2]", "1,500\", penwidth=5.5]", "[label=\"close\"]")) {
            assertTrue(dot.contains(part), dot);
        }
    }

    @Test
    void keepsTheBusiestWayToBusyEdgesThatOnlyRareOnesLeadTo() {
        var machine = machine(
                5,
                List.of(
                        edge(0, "skip", 2, 1),
                        edge(0, "open", 1, 3),
                        edge(1, "lock", 2, 2),
                        edge(2, "read", 3, 500),
                        edge(3, "next", 2, 499),
                        edge(3, "close", 4, 3)));
        var drawing = new MachineDrawing(machine, 10);
        assertEquals(
                List.of("read", "next", "open", "lock"),
                drawing.edges().stream().map(StateMachine.Edge::event).toList());
        assertEquals(
                Optional.of("Hidden: 2 of 6 edges, seen fewer than 10 times, and 1 of 5 locations."), drawing.hidden());
    }

    @Test
    void inACrowdedMachineOnlyTheBusiestArrowsLeadBackAcrossThePicture() {
        List<StateMachine.Edge> edges = IntStream.range(1, 50)
                .boxed()
                .flatMap(i -> Stream.of(edge(i - 1, "on", i, 100), edge(i, "back", i - 1, i)))
                .toList();
        Scene scene = Scene.of(new MachineDrawing(machine(50, edges), 0).graph(), Cancellation.NEVER);
        assertEquals(
                IntStream.range(0, 49 - 12).boxed().toList(),
                scene.bubbles().stream()
                        .filter(Scene.Bubble::alias)
                        .map(it -> it.element().index())
                        .sorted()
                        .toList());
    }

    private static StateMachine.Edge edge(int from, String event, int to, long traffic) {
        return new StateMachine.Edge("S" + from, event, "S" + to, OptionalLong.of(traffic));
    }

    private static NamedMachine machine(int states, List<StateMachine.Edge> edges) {
        return new NamedMachine(
                "M",
                new StateMachine(
                        "S0",
                        IntStream.range(0, states)
                                .mapToObj(i -> new StateMachine.State("S" + i, i == 0))
                                .toList(),
                        edges));
    }
}
