package dev.surmise.diagram;

import dev.surmise.core.Cancellation;
import dev.surmise.diagram.internal.Layout;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A graph with a place for everything. {@link Painter} draws it. */
public record Scene(
        Graph graph, Box bounds, List<Bubble> bubbles, List<Arrow> arrows, List<Point> starts, Optional<Row> note) {
    private static final double REACH = 4;
    private static final int MOST_ELEMENTS = 10_000;

    public Scene {
        bubbles = List.copyOf(bubbles);
        arrows = List.copyOf(arrows);
        starts = List.copyOf(starts);
    }

    /** One line of text. A surface keeps it within its box, whatever font it has. */
    public record Row(Box box, List<Phrase> phrases, boolean centred) {
        /** How far the text stands below the middle of the box. */
        public static final double BASELINE = 0.35 * Phrase.SIZE;
    }

    /** A node, or else an alias: a small copy that stands in for a node that is far away. */
    public record Bubble(Element element, Box box, Row name, Change change, boolean alias) {}

    /** The label of one link. */
    public record Caption(Element element, Box box, List<Row> rows, Change change) {}

    /** The links that run between the same two nodes, with their captions one below the other. */
    public record Arrow(
            Curve curve, List<Point> head, Box extent, boolean dashed, double width, List<Caption> captions) {
        public Optional<Box> card() {
            return captions.stream()
                    .map(Caption::box)
                    .reduce((top, next) -> new Box(top.x(), top.y(), top.width(), next.bottom() - top.y()));
        }
    }

    /** Why a graph cannot be laid out, if it is too large. */
    public static Optional<String> refusal(Graph graph) {
        int size = graph.nodes().size() + graph.links().size();
        return size <= MOST_ELEMENTS
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "The automaton is too large to draw. It has %,d locations and edges, and the limit is %,d.",
                        size,
                        MOST_ELEMENTS));
    }

    /** Lays out a graph that has no {@link #refusal}, or throws a {@link CancellationException} if that is requested. */
    public static Scene of(Graph graph, Cancellation cancellation) {
        refusal(graph).ifPresent(reason -> {
            throw new IllegalArgumentException(reason);
        });
        return new Layout(graph).run(cancellation);
    }

    public Optional<Element> elementAt(Point point) {
        return places().filter(it -> it.getValue().contains(point))
                .map(Map.Entry::getKey)
                .findFirst()
                .or(() -> arrows.stream()
                        .filter(it -> it.extent().contains(point) && it.curve().passes(point, REACH))
                        .flatMap(it -> it.captions().stream())
                        .map(Caption::element)
                        .findFirst());
    }

    public Optional<Box> boxOf(Element element) {
        return places().filter(it -> it.getKey().equals(element))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private Stream<Map.Entry<Element, Box>> places() {
        return Stream.concat(
                bubbles.stream().map(it -> Map.entry(it.element(), it.box())),
                arrows.stream().flatMap(it -> it.captions().stream()).map(it -> Map.entry(it.element(), it.box())));
    }
}
