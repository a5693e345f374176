package dev.surmise.ui.diagram.internal;

import dev.surmise.diagram.Element;
import dev.surmise.diagram.machines.MachineDrawing;
import dev.surmise.lang.editing.MachineSketch;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.Span;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.traces.machines.StateMachine;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Translates between places in the text and elements of the diagram. */
final class Places {
    private Places() {}

    static Optional<Element> elementAt(Sketch sketch, int offset) {
        return sketch.automaton()
                .flatMap(automaton -> Stream.concat(
                                IntStream.range(0, sketch.edges().size()).mapToObj(Element::link),
                                IntStream.range(0, automaton.locations().size()).mapToObj(Element::node))
                        .filter(element -> spanOf(sketch, element)
                                .filter(span -> span.touches(offset))
                                .isPresent())
                        .findFirst());
    }

    static Optional<Span> spanOf(Sketch sketch, Element element) {
        return element.kind() == Element.Kind.LINK
                ? Optional.of(sketch.edges().get(element.index()))
                : sketch.automaton()
                        .map(it -> sketch.locations().get(it.locations().get(element.index())));
    }

    /** An edge that is hidden has no element, so its location stands in. */
    static Optional<Element> elementAt(MachineSketch sketch, MachineDrawing drawing, int offset) {
        List<StateMachine.Edge> written = sketch.named().machine().edges();
        List<StateMachine.State> states = drawing.states();
        return IntStream.range(0, written.size())
                .filter(i -> sketch.edges().get(i).touches(offset))
                .map(i -> drawing.edges().indexOf(written.get(i)))
                .filter(i -> i >= 0)
                .mapToObj(Element::link)
                .findFirst()
                .or(() -> IntStream.range(0, states.size())
                        .filter(i ->
                                sketch.locations().get(states.get(i).name()).touches(offset))
                        .mapToObj(Element::node)
                        .findFirst());
    }

    static Span spanOf(MachineSketch sketch, MachineDrawing drawing, Element element) {
        return element.kind() == Element.Kind.LINK
                ? sketch.edges()
                        .get(sketch.named()
                                .machine()
                                .edges()
                                .indexOf(drawing.edges().get(element.index())))
                : sketch.locations().get(drawing.states().get(element.index()).name());
    }

    /** The scenario at an offset, or else the first. */
    static Optional<Scenario> scenarioAt(Sketch sketch, int offset) {
        return sketch.scenarios().stream()
                .filter(it -> it.whole().touches(offset))
                .findFirst()
                .or(() -> sketch.scenarios().stream().findFirst())
                .map(Sketch.PlacedScenario::scenario);
    }
}
