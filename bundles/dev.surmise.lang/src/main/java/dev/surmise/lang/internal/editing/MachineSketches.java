package dev.surmise.lang.internal.editing;

import dev.surmise.lang.editing.MachineSketch;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.internal.parsing.MachineMeaning;
import dev.surmise.lang.internal.syntax.AutomatonDecl;
import dev.surmise.lang.internal.syntax.Document;
import dev.surmise.lang.internal.syntax.EdgeDecl;
import dev.surmise.lang.internal.syntax.LocationDecl;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.StateMachine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/** Gives the meaning and the places of the state machines of a tree, and leaves out each edge that has an error. */
public final class MachineSketches {
    private MachineSketches() {}

    /** The operator turns the tree's offsets into those of the user's text. */
    public static List<MachineSketch> of(Document document, IntUnaryOperator original) {
        return document.getAutomata().stream()
                .filter(block -> block.getName() != null && MachineMeaning.isMachine(block))
                .flatMap(block -> Sketches.initial(block).map(it -> sketch(block, it.getName(), original)).stream())
                .toList();
    }

    private static MachineSketch sketch(AutomatonDecl block, String initial, IntUnaryOperator original) {
        Map<String, Span> locations = new LinkedHashMap<>();
        List<StateMachine.State> states = new ArrayList<>();
        List<EdgeDecl> edges = new ArrayList<>();
        for (LocationDecl location : block.getLocations()) {
            if (location.getName() != null
                    && locations.putIfAbsent(location.getName(), Spans.of(location, original)) == null) {
                states.add(new StateMachine.State(location.getName(), location.isAccepting()));
                Set<String> events = new HashSet<>();
                for (EdgeDecl edge : location.getEdges()) {
                    if (isSound(edge) && events.add(edge.getInput().getInput().getName())) {
                        edges.add(edge);
                    }
                }
            }
        }
        return new MachineSketch(
                new NamedMachine(
                        block.getName(),
                        new StateMachine(
                                initial,
                                states,
                                edges.stream().map(MachineMeaning::edge).toList())),
                Spans.of(block, original),
                Spans.ofName(block, original),
                locations,
                edges.stream().map(it -> Spans.of(it, original)).toList());
    }

    private static boolean isSound(EdgeDecl edge) {
        return Sketches.isLinked(edge.getTarget())
                && edge.getInput() != null
                && Sketches.isLinked(edge.getInput().getInput());
    }
}
