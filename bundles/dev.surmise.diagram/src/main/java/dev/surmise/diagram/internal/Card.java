package dev.surmise.diagram.internal;

import dev.surmise.diagram.Box;
import dev.surmise.diagram.Change;
import dev.surmise.diagram.Element;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.Phrase;
import dev.surmise.diagram.Point;
import dev.surmise.diagram.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The captions of one arrow, wrapped and measured, but not yet placed. */
public final class Card {
    /** Arrows run side by side, so their cards wrap early. A loop has the room beside its node to itself. */
    private static final double WRAP_AT = 175;

    private static final double WRAP_LOOP_AT = 250;
    private static final double INDENT = 10;
    private static final double SIDE = 7;
    private static final double TOP = 3;

    private record Entry(Element element, Change change, List<List<Phrase>> rows) {
        double height() {
            return rows.size() * Metrics.ROW_HEIGHT + 2 * TOP;
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final double width;

    /** @param links by their indexes, in order */
    public Card(Map<Integer, Graph.Link> links) {
        links.forEach((index, link) -> entries.add(new Entry(Element.link(index), link.change(), wrap(link))));
        width = 2 * SIDE
                + entries.stream()
                        .flatMapToDouble(entry -> IntStream.range(
                                        0, entry.rows().size())
                                .mapToDouble(i ->
                                        indent(i) + Metrics.width(entry.rows().get(i))))
                        .max()
                        .orElse(0);
    }

    public double width() {
        return width;
    }

    double height() {
        return entries.stream().mapToDouble(Entry::height).sum();
    }

    public List<Scene.Caption> at(Point corner) {
        List<Scene.Caption> captions = new ArrayList<>();
        double y = corner.y();
        for (Entry entry : entries) {
            List<Scene.Row> rows = new ArrayList<>();
            for (List<Phrase> phrases : entry.rows()) {
                double left = SIDE + indent(rows.size());
                var box = new Box(
                        corner.x() + left,
                        y + TOP + rows.size() * Metrics.ROW_HEIGHT,
                        width - left - SIDE,
                        Metrics.ROW_HEIGHT);
                rows.add(new Scene.Row(box, phrases, false));
            }
            captions.add(new Scene.Caption(
                    entry.element(), new Box(corner.x(), y, width, entry.height()), List.copyOf(rows), entry.change()));
            y += entry.height();
        }
        return List.copyOf(captions);
    }

    private static double indent(int row) {
        return row == 0 ? 0 : INDENT;
    }

    private static List<List<Phrase>> wrap(Graph.Link link) {
        List<Phrase> phrases = link.change().mark(link.label());
        int sign = phrases.size() - link.label().size();
        List<List<Phrase>> rows = new ArrayList<>();
        int start = 0;
        for (int next = sign + 1; next < phrases.size(); next++) {
            if (Metrics.width(phrases.subList(start, next + 1)) > (link.from() == link.to() ? WRAP_LOOP_AT : WRAP_AT)) {
                rows.add(phrases.subList(start, next));
                start = next;
            }
        }
        rows.add(phrases.subList(start, phrases.size()));
        return rows;
    }
}
