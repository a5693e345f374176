package dev.surmise.ui.diagram.internal;

import dev.surmise.diagram.Element;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.Point;
import dev.surmise.diagram.Scene;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;

/** What mouse and keyboard do in the diagram. */
final class Gestures {
    private static final int PAN = 60;
    private static final int SHORTEST_DRAG = 4;

    /** A notch of the wheel counts as this many lines. */
    private static final double NOTCH = 3;

    private final DiagramCanvas diagram;
    private final Canvas canvas;
    private Runnable opening = () -> {};
    private IntConsumer stepping = steps -> {};
    private Optional<Point> held = Optional.empty();
    private boolean dragging;

    Gestures(DiagramCanvas diagram) {
        this.diagram = diagram;
        canvas = diagram.control();
        canvas.addListener(SWT.MouseDown, this::press);
        canvas.addListener(SWT.MouseMove, this::move);
        canvas.addListener(SWT.MouseUp, this::release);
        canvas.addListener(
                SWT.MouseDoubleClick, event -> elementAt(event).ifPresentOrElse(it -> opening.run(), diagram::fit));
        canvas.addListener(SWT.MouseVerticalWheel, event -> {
            diagram.viewport().zoom(event.count / NOTCH, point(event));
            canvas.redraw();
        });
        canvas.addListener(SWT.MouseHorizontalWheel, event -> pan(event.count / NOTCH * PAN, 0));
        canvas.addListener(SWT.KeyDown, this::type);
        canvas.addListener(
                SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB || (event.stateMask & SWT.MOD1) != 0);
    }

    void onOpen(Runnable listener) {
        opening = listener;
    }

    void onStep(IntConsumer listener) {
        stepping = listener;
    }

    private void press(Event event) {
        canvas.setFocus();
        held = event.button <= 2 ? Optional.of(point(event)) : Optional.empty();
        dragging = false;
    }

    private void move(Event event) {
        if (held.isEmpty()) {
            Optional<Element> element = elementAt(event);
            canvas.setCursor(element.map(it -> canvas.getDisplay().getSystemCursor(SWT.CURSOR_HAND))
                    .orElse(null));
            // When the picture is too small to read, this is the way to its text.
            canvas.setToolTipText(element.flatMap(it -> diagram.scene()
                            .map(scene -> scene.graph().describe(it).replace("&", "&&")))
                    .orElse(null));
        } else if (dragging || held.get().distance(point(event)) >= SHORTEST_DRAG) {
            dragging = true;
            pan(event.x - held.get().x(), event.y - held.get().y());
            held = Optional.of(point(event));
        }
    }

    private void release(Event event) {
        if (held.isPresent() && !dragging && event.button == 1) {
            diagram.select(elementAt(event));
        }
        held = Optional.empty();
    }

    private void type(Event event) {
        boolean shift = (event.stateMask & SWT.SHIFT) != 0;
        switch (event.keyCode) {
            case SWT.ARROW_DOWN -> arrow(shift, 0, 1);
            case SWT.ARROW_UP -> arrow(shift, 0, -1);
            case SWT.ARROW_RIGHT -> arrow(shift, 1, 0);
            case SWT.ARROW_LEFT -> arrow(shift, -1, 0);
            default -> type(event.character);
        }
    }

    private void type(char character) {
        switch (character) {
            case '+', '=' -> diagram.zoom(1);
            case '-' -> diagram.zoom(-1);
            case '0' -> diagram.fit();
            case ' ' -> stepping.accept(1);
            case SWT.BS -> stepping.accept(-1);
            case SWT.CR -> opening.run();
            case SWT.ESC -> diagram.select(Optional.empty());
            default -> {}
        }
    }

    private void arrow(boolean shift, int dx, int dy) {
        if (shift) {
            pan(-dx * PAN, -dy * PAN);
        } else {
            diagram.scene()
                    .map(Scene::graph)
                    .ifPresent(graph -> diagram.select(Optional.of(diagram.emphasis()
                            .selected()
                            .map(from -> dx == 0 ? neighbour(graph, from, dy) : follow(graph, from, dx > 0))
                            .orElse(Element.node(0)))));
        }
    }

    private static Element neighbour(Graph graph, Element from, int direction) {
        List<Element> order = graph.readingOrder();
        return order.get(Math.floorMod(order.indexOf(from) + direction, order.size()));
    }

    /** Goes with the arrows or against them. From a node it takes the first link that leads elsewhere. */
    private static Element follow(Graph graph, Element from, boolean forwards) {
        List<Graph.Link> links = graph.links();
        if (from.kind() == Element.Kind.LINK) {
            Graph.Link link = links.get(from.index());
            return Element.node(forwards ? link.to() : link.from());
        }
        return IntStream.range(0, links.size())
                .filter(i -> links.get(i).from() != links.get(i).to())
                .filter(i -> from.index()
                        == (forwards ? links.get(i).from() : links.get(i).to()))
                .mapToObj(Element::link)
                .findFirst()
                .orElse(from);
    }

    private void pan(double dx, double dy) {
        diagram.viewport().pan(dx, dy);
        canvas.redraw();
    }

    private Optional<Element> elementAt(Event event) {
        return diagram.scene()
                .flatMap(scene -> scene.elementAt(diagram.viewport().toScene(point(event))));
    }

    private static Point point(Event event) {
        return new Point(event.x, event.y);
    }
}
