package dev.surmise.diagram;

import dev.surmise.diagram.Scene.Arrow;
import dev.surmise.diagram.Scene.Bubble;
import dev.surmise.diagram.Scene.Caption;
import dev.surmise.diagram.Surface.Pen;
import dev.surmise.diagram.internal.Card;
import dev.surmise.diagram.internal.Layout;
import dev.surmise.diagram.internal.Widths;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Decides how a scene looks, for files and views alike. */
public final class Painter {
    private static final double BUBBLE_RADIUS = 11;
    private static final double CARD_RADIUS = 5;
    private static final double INNER_GAP = 3.5;
    private static final double THIN = Widths.USUAL;
    private static final double BOLD = 2.4;
    private static final double TINT = 0.14;

    private final Surface surface;
    private final Emphasis emphasis;

    public Painter(Surface surface, Emphasis emphasis) {
        this.surface = surface;
        this.emphasis = emphasis;
    }

    /** Draws what shows in a part of the scene. */
    public void paint(Scene scene, Box visible) {
        List<Arrow> arrows = scene.arrows().stream()
                .filter(it -> it.extent().overlaps(visible))
                .toList();
        arrows.stream()
                .sorted(Comparator.comparingDouble(it -> pen(it).width()))
                .forEach(arrow -> {
                    Pen pen = pen(arrow);
                    surface.stroke(arrow.curve(), pen);
                    surface.fill(arrow.head(), pen.ink());
                });
        scene.note().ifPresent(row -> surface.write(row, false));
        double dot = Layout.START_SIZE / 2;
        scene.starts().forEach(it -> surface.fill(Box.around(List.of(it)).grown(dot), dot, Ink.TEXT, 1));
        arrows.forEach(
                arrow -> arrow.card().filter(visible::overlaps).ifPresent(card -> paint(card, arrow.captions())));
        scene.bubbles().stream()
                .filter(it -> it.box().grown(BUBBLE_RADIUS).overlaps(visible))
                .forEach(bubble -> {
                    paint(bubble);
                    if (scene.graph().nodes().get(bubble.element().index()).accepting()) {
                        paintAccepting(bubble);
                    }
                });
    }

    /** Explains the marks of changes, in a row that starts at a point. */
    public void legend(Point corner) {
        Point next = corner;
        for (Change change : List.of(Change.NEW, Change.CHANGED, Change.REMOVED)) {
            var word = new Phrase(change.name().toLowerCase(Locale.ROOT), Ink.TEXT, Phrase.Face.PLAIN);
            var card = new Card(Map.of(-1, new Graph.Link(0, 0, false, List.of(word), change)));
            Caption caption = card.at(next).get(0);
            paint(caption.box(), List.of(caption));
            next = next.plus(card.width() + CARD_RADIUS, 0);
        }
    }

    private void paint(Box card, List<Caption> captions) {
        surface.fill(card, CARD_RADIUS, Ink.LABEL, 1);
        for (Caption caption : captions) {
            Box box = caption.box();
            if (box.y() > card.y()) {
                surface.fill(
                        new Box(box.x() + CARD_RADIUS, box.y() - 0.5, box.width() - 2 * CARD_RADIUS, 1),
                        0,
                        Ink.LINE,
                        0.25);
            }
            Element element = caption.element();
            accent(element, caption.change()).ifPresent(ink -> surface.fill(box, CARD_RADIUS, ink, TINT));
            if (emphasis.current().contains(element) || emphasis.selects(element)) {
                surface.stroke(
                        box, CARD_RADIUS, new Pen(emphasis.selects(element) ? Ink.SELECTION : Ink.PATH, THIN, false));
            }
            caption.rows().forEach(row -> surface.write(row, caption.change() == Change.REMOVED));
        }
    }

    private void paint(Bubble bubble) {
        Box box = bubble.box();
        Element element = bubble.element();
        boolean removed = bubble.change() == Change.REMOVED;
        Optional<Ink> accent = accent(element, bubble.change());
        if (emphasis.selects(element)) {
            surface.fill(box.grown(4), BUBBLE_RADIUS + 4, Ink.SELECTION, 2 * TINT);
        }
        if (emphasis.current().contains(element) && !bubble.alias()) {
            paintCurrent(bubble);
            return;
        }
        Ink border = accent.orElse(removed ? Ink.REMOVED : Ink.BORDER);
        surface.fill(box, BUBBLE_RADIUS, removed || bubble.alias() || accent.isPresent() ? Ink.PAPER : Ink.LOCATION, 1);
        if (accent.isPresent()) {
            surface.fill(box, BUBBLE_RADIUS, border, TINT);
        }
        surface.stroke(box, BUBBLE_RADIUS, new Pen(border, accent.isPresent() ? 2 : THIN, removed || bubble.alias()));
        surface.write(bubble.name(), removed);
    }

    private void paintAccepting(Bubble bubble) {
        boolean filled = emphasis.current().contains(bubble.element()) && !bubble.alias();
        Ink ink = filled ? Ink.PAPER : accent(bubble.element(), bubble.change()).orElse(Ink.BORDER);
        double gap = bubble.alias() ? INNER_GAP - 1 : INNER_GAP;
        surface.stroke(
                bubble.box().grown(-gap), BUBBLE_RADIUS - gap, new Pen(ink, bubble.alias() ? THIN / 2 : THIN, false));
    }

    /** Solid, since a double border would read as an accepting state. */
    private void paintCurrent(Bubble bubble) {
        Ink ink = emphasis.failed() ? Ink.FAILURE : Ink.PATH;
        surface.fill(bubble.box(), BUBBLE_RADIUS, ink, 1);
        surface.stroke(bubble.box(), BUBBLE_RADIUS, new Pen(ink, BOLD, false));
        List<Phrase> name = bubble.name().phrases().stream()
                .map(it -> new Phrase(it.text(), Ink.PAPER, it.face()))
                .toList();
        surface.write(new Scene.Row(bubble.name().box(), name, true), false);
    }

    private Pen pen(Arrow arrow) {
        List<Caption> captions = arrow.captions();
        if (!captions.isEmpty()
                && captions.stream().allMatch(it -> it.change() == Change.REMOVED)
                && captions.stream().noneMatch(it -> emphasis.selects(it.element()))) {
            return new Pen(Ink.REMOVED, THIN / 2, arrow.dashed());
        }
        return captions.stream()
                .flatMap(it -> accent(it.element(), it.change()).stream())
                .min(Comparator.naturalOrder())
                .map(ink -> new Pen(ink, Math.max(BOLD, arrow.width()), arrow.dashed()))
                .orElse(new Pen(Ink.LINE, arrow.width(), arrow.dashed()));
    }

    private Optional<Ink> accent(Element element, Change change) {
        if (emphasis.selects(element)) {
            return Optional.of(Ink.SELECTION);
        }
        if (emphasis.path().contains(element)) {
            return Optional.of(Ink.PATH);
        }
        return change == Change.NEW || change == Change.CHANGED ? Optional.of(change.ink()) : Optional.empty();
    }
}
