package dev.surmise.diagram.internal;

import dev.surmise.core.Cancellation;
import dev.surmise.diagram.Box;
import dev.surmise.diagram.Element;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.Ink;
import dev.surmise.diagram.Phrase;
import dev.surmise.diagram.Point;
import dev.surmise.diagram.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Lays a graph out from top to bottom. ELK places nodes and routes arrows, and keeps room for our own loops. */
public final class Layout {
    public static final double START_SIZE = 10;

    private static final double HEIGHT = 34;
    private static final double ALIAS_HEIGHT = 22;
    private static final double PADDING = 15;
    private static final double PORT_GAP = 14;

    /** In a graph with more nodes, arrows that lead far back would hide the rest. They end at an alias instead. */
    private static final int CROWDED = 30;

    private static final int FAR = 3;

    /** With more links, only those that lead on from the start are arrows to real nodes. That bounds the work. */
    private static final int HUGE = 1000;

    /** There, of the arrows that lead back or sideways, those with less traffic than so many others end at one too. */
    private static final int MOST_CROSSING = 12;

    /** What links must share to be one arrow. */
    private record Bundle(int from, int to, boolean dashed) {}

    private final Graph graph;
    private final Ranking ranking;
    private final ElkNode root = ElkGraphUtil.createGraph();
    private final Map<Integer, ElkNode> nodes = new HashMap<>();

    // Each of these reads its shape from ELK's graph, once that is laid out.
    private final List<Supplier<Scene.Bubble>> bubbles = new ArrayList<>();
    private final List<Supplier<Scene.Arrow>> arrows = new ArrayList<>();
    private final List<Supplier<Point>> starts = new ArrayList<>();

    public Layout(Graph graph) {
        this.graph = graph;
        ranking = new Ranking(graph);
    }

    public Scene run(Cancellation cancellation) {
        ranking.order().forEach(index -> nodes.put(index, addBubble(index, false)));
        ranking.order().stream()
                .filter(index -> graph.nodes().get(index).initial())
                .forEach(this::addStart);
        Map<Bundle, Map<Integer, Graph.Link>> bundles = new LinkedHashMap<>();
        for (int i = 0; i < graph.links().size(); i++) {
            Graph.Link link = graph.links().get(i);
            bundles.computeIfAbsent(new Bundle(link.from(), link.to(), link.spontaneous()), it -> new LinkedHashMap<>())
                    .put(i, link);
        }
        Widths widths = new Widths(bundles.values().stream().map(Map::values));
        double busy = leastWidthToCross(bundles, widths);
        bundles.forEach((bundle, links) -> {
            var line = new Arrows.Line(bundle.dashed(), widths.of(links.values()));
            if (bundle.from() == bundle.to()) {
                addLoop(bundle, line, new Card(links));
            } else {
                addArrow(bundle, line, new Card(links), line.width() < busy);
            }
        });
        nodes.values().forEach(Layout::widenForArrows);
        Elk.layOut(root, cancellation);
        Optional<Scene.Row> note = graph.note().map(this::below);
        Box end = note.map(it -> it.box().grown(PADDING)).orElse(new Box(0, 0, 0, 0));
        var bounds = new Box(
                0,
                0,
                Math.ceil(Math.max(root.getWidth(), end.right())),
                Math.ceil(Math.max(root.getHeight(), end.bottom())));
        return new Scene(graph, bounds, read(bubbles), read(arrows), read(starts), note);
    }

    private Scene.Row below(String note) {
        List<Phrase> text = List.of(new Phrase(note, Ink.RESET, Phrase.Face.ITALIC));
        return new Scene.Row(new Box(PADDING, root.getHeight(), Metrics.width(text), Metrics.ROW_HEIGHT), text, false);
    }

    private double leastWidthToCross(Map<Bundle, Map<Integer, Graph.Link>> bundles, Widths widths) {
        return bundles.entrySet().stream()
                .filter(it -> it.getKey().from() != it.getKey().to()
                        && ranking.climb(it.getKey().from(), it.getKey().to()) >= 0)
                .map(it -> widths.of(it.getValue().values()))
                .sorted(Comparator.reverseOrder())
                .skip(MOST_CROSSING - 1)
                .findFirst()
                .orElse(0.0);
    }

    private ElkNode addBubble(int index, boolean alias) {
        Graph.Node node = graph.nodes().get(index);
        List<Phrase> name = node.change()
                .mark(List.of(new Phrase(node.name(), Ink.TEXT, alias ? Phrase.Face.PLAIN : Phrase.Face.BOLD)));
        ElkNode shape = ElkGraphUtil.createNode(root);
        shape.setDimensions(Math.max(HEIGHT, Metrics.width(name)) + 2 * PADDING, alias ? ALIAS_HEIGHT : HEIGHT);
        bubbles.add(() -> {
            Box box = Elk.box(shape);
            return new Scene.Bubble(
                    Element.node(index), box, new Scene.Row(box.grown(-2), name, true), node.change(), alias);
        });
        return shape;
    }

    private void addStart(int index) {
        ElkNode dot = ElkGraphUtil.createNode(root);
        dot.setDimensions(START_SIZE, START_SIZE);
        ElkEdge edge = ElkGraphUtil.createSimpleEdge(dot, node(index));
        starts.add(() -> Elk.box(dot).centre());
        arrows.add(() -> Arrows.along(Elk.route(edge), Arrows.Line.USUAL, List.of()));
    }

    /** A node has at most two loops, a solid and a dashed one, so each gets a side. */
    private void addLoop(Bundle bundle, Arrows.Line line, Card card) {
        ElkNode node = node(bundle.from());
        int side = node.getLabels().isEmpty() ? 1 : -1;
        Elk.reserveBeside(node, side, Arrows.LOOP + card.width(), card.height());
        arrows.add(() -> {
            Box box = Elk.box(node);
            double x = side > 0 ? box.right() + Arrows.LOOP : box.x() - Arrows.LOOP - card.width();
            return Arrows.loop(
                    box, side, line, card.at(new Point(x, box.centre().y() - card.height() / 2)));
        });
    }

    /** ELK gets every edge pointing away from the start, so that it has no cycle to break in a way of its own. */
    private void addArrow(Bundle bundle, Arrows.Line line, Card card, boolean rare) {
        int climb = ranking.climb(bundle.from(), bundle.to());
        boolean far = graph.nodes().size() > CROWDED && climb >= (graph.links().size() > HUGE || rare ? 0 : FAR);
        boolean back = !far && ranking.leadsBack(bundle.from(), bundle.to());
        ElkNode from = node(bundle.from());
        ElkNode to = far ? addBubble(bundle.to(), true) : node(bundle.to());
        ElkEdge edge = back ? ElkGraphUtil.createSimpleEdge(to, from) : ElkGraphUtil.createSimpleEdge(from, to);
        if (climb < 0) {
            Elk.keepStraight(edge);
        }
        ElkLabel label = Elk.reserveOn(edge, card);
        arrows.add(() -> {
            List<Point> route = Elk.route(edge);
            if (back) {
                Collections.reverse(route);
            }
            return Arrows.along(route, line, card.at(new Point(label.getX(), label.getY())));
        });
    }

    private static void widenForArrows(ElkNode node) {
        int ends =
                Math.max(node.getIncomingEdges().size(), node.getOutgoingEdges().size());
        node.setWidth(Math.max(node.getWidth(), (ends + 1) * PORT_GAP));
    }

    private ElkNode node(int index) {
        return Objects.requireNonNull(nodes.get(index));
    }

    private static <T> List<T> read(List<Supplier<T>> shapes) {
        return shapes.stream().map(Supplier::get).toList();
    }
}
