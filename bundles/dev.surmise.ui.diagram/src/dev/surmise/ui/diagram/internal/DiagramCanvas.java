package dev.surmise.ui.diagram.internal;

import dev.surmise.diagram.Box;
import dev.surmise.diagram.Change;
import dev.surmise.diagram.Element;
import dev.surmise.diagram.Emphasis;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.Ink;
import dev.surmise.diagram.Painter;
import dev.surmise.diagram.Point;
import dev.surmise.diagram.Scene;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** Shows a scene, or else a message. {@link Gestures} connects it to mouse and keyboard. */
public final class DiagramCanvas {
    private static final int LEGEND_HEIGHT = 34;
    private static final int LEGEND_MARGIN = 6;

    private final Canvas canvas;
    private final Viewport viewport = new Viewport();
    private Optional<Scene> scene = Optional.empty();
    private String message = "";
    private Emphasis emphasis = Emphasis.NONE;
    private boolean hasLegend;
    private Consumer<Element> selectionListener = element -> {};
    private final Gestures gestures;

    DiagramCanvas(Composite parent) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
        canvas.addPaintListener(event -> paint(event.gc));
        canvas.addListener(SWT.Resize, event -> resize());
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = description()));
        Palette.onChange(canvas, canvas::redraw);
        gestures = new Gestures(this);
    }

    public Canvas control() {
        return canvas;
    }

    public Viewport viewport() {
        return viewport;
    }

    public Optional<Scene> scene() {
        return scene;
    }

    public Emphasis emphasis() {
        return emphasis;
    }

    /** What a screen reader says. */
    public String description() {
        return scene.map(Scene::graph)
                .map(graph -> emphasis.selected().map(graph::describe).orElse("Diagram of " + graph.title()))
                .orElse(message);
    }

    void onSelect(Consumer<Element> listener) {
        selectionListener = listener;
    }

    void onOpen(Runnable listener) {
        gestures.onOpen(listener);
    }

    void onStep(IntConsumer listener) {
        gestures.onStep(listener);
    }

    void show(Scene next, Optional<Element> selected) {
        Graph graph = next.graph();
        if (scene.filter(it -> it.graph().title().equals(graph.title())).isEmpty()) {
            viewport.fit();
        }
        scene = Optional.of(next);
        hasLegend = graph.nodes().stream().anyMatch(node -> node.change() != Change.NONE);
        resize();
        highlight(selected);
    }

    void showMessage(String text) {
        scene = Optional.empty();
        emphasis = Emphasis.NONE;
        message = text;
        canvas.redraw();
    }

    /** Shows a run, and keeps the selection. */
    void emphasize(Emphasis run) {
        if (!run.current().equals(emphasis.current())) {
            run.current().stream().filter(it -> it.kind() == Element.Kind.NODE).forEach(this::reveal);
        }
        emphasis = run.select(emphasis.selected());
        canvas.redraw();
    }

    /** The user's own choice, which the text follows. */
    void select(Optional<Element> element) {
        highlight(element);
        element.ifPresent(selectionListener);
        canvas.getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, new Object[] {"", description()});
    }

    void zoom(int steps) {
        viewport.zoom(steps);
        emphasis.selected().ifPresent(this::reveal);
        canvas.redraw();
    }

    void fit() {
        viewport.fit();
        canvas.redraw();
    }

    private void highlight(Optional<Element> element) {
        emphasis = emphasis.select(element);
        element.ifPresent(this::reveal);
        canvas.redraw();
    }

    private void reveal(Element element) {
        scene.flatMap(it -> it.boxOf(element)).ifPresent(viewport::reveal);
    }

    private void resize() {
        Rectangle area = canvas.getClientArea();
        var screen = new Box(0, 0, Math.max(1, area.width), Math.max(1, area.height - (hasLegend ? LEGEND_HEIGHT : 0)));
        scene.ifPresent(it -> viewport.resize(it.bounds(), screen));
        canvas.redraw();
    }

    private void paint(GC gc) {
        Rectangle area = canvas.getClientArea();
        gc.setBackground(Palette.themed(Ink.PAPER));
        gc.fillRectangle(area);
        if (scene.isEmpty()) {
            paintMessage(gc, area);
            return;
        }
        if (Overview.suits(scene.get(), viewport)) {
            new Painter(new Overview(gc, viewport), emphasis).paint(scene.get(), viewport.visible());
        } else {
            try (var surface = new SwtSurface(gc, Palette::themed, viewport.scale(), viewport.origin())) {
                new Painter(surface, emphasis).paint(scene.get(), viewport.visible());
            }
        }
        if (hasLegend) {
            try (var surface = new SwtSurface(gc, Palette::themed, 1, new Point(0, area.height - LEGEND_HEIGHT))) {
                surface.fill(new Box(0, 0, area.width, LEGEND_HEIGHT), 0, Ink.PAPER, 1);
                new Painter(surface, Emphasis.NONE).legend(new Point(LEGEND_MARGIN, LEGEND_MARGIN));
            }
        }
    }

    private void paintMessage(GC gc, Rectangle area) {
        var text = new TextLayout(gc.getDevice());
        try {
            text.setFont(canvas.getFont());
            text.setText(message);
            text.setAlignment(SWT.CENTER);
            text.setSpacing(4);
            text.setWidth(Math.max(1, area.width * 4 / 5));
            gc.setForeground(Palette.themed(Ink.RESET));
            text.draw(gc, area.width / 10, (area.height - text.getBounds().height) / 2);
        } finally {
            text.dispose();
        }
    }
}
