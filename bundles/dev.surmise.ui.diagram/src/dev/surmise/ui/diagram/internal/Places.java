package dev.surmise.ui.diagram.internal;

import dev.surmise.diagram.Element;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.Span;
import dev.surmise.timed.automata.Scenario;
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

    /** The scenario at an offset, or else the first. */
    static Optional<Scenario> scenarioAt(Sketch sketch, int offset) {
        return sketch.scenarios().stream()
                .filter(it -> it.whole().touches(offset))
                .findFirst()
                .or(() -> sketch.scenarios().stream().findFirst())
                .map(Sketch.PlacedScenario::scenario);
    }
}
