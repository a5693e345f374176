package dev.surmise.diagram.internal;

import dev.surmise.diagram.Box;
import dev.surmise.diagram.Curve;
import dev.surmise.diagram.Point;
import dev.surmise.diagram.Scene;
import java.util.ArrayList;
import java.util.List;

/** Turns routes with corners into smooth arrows. */
final class Arrows {
    /** How far a loop reaches out from its node. */
    static final double LOOP = 26;

    private static final double RADIUS = 16;
    private static final double HEAD = 9;
    private static final double HALF_HEAD = 4;
    private static final double LOOP_OPENING = 7;

    /** How an arrow is drawn. Its head grows with its width. */
    record Line(boolean dashed, double width) {
        static final Line USUAL = new Line(false, Widths.USUAL);

        double head() {
            return HEAD + Math.max(0, width - Widths.USUAL) * 0.7;
        }

        double halfHead() {
            return HALF_HEAD + Math.max(0, width - Widths.USUAL) * 0.65;
        }
    }

    private Arrows() {}

    static Scene.Arrow along(List<Point> route, Line line, List<Scene.Caption> captions) {
        List<Point> corners = corners(route);
        int last = corners.size() - 1;
        Point tip = corners.get(last);
        Point neck = tip.towards(corners.get(last - 1), line.head() - 1);
        corners.set(last, neck);
        List<Point> curve = new ArrayList<>(corners.subList(0, 1));
        for (int i = 1; i < last; i++) {
            Point corner = corners.get(i);
            lineTo(curve, cut(corner, corners.get(i - 1), i == 1));
            // Two corners that are close become one gentle bend.
            if (i + 1 < last && corner.distance(corners.get(i + 1)) < 2 * RADIUS) {
                i++;
                curve.addAll(List.of(corner, corners.get(i)));
            } else {
                curve.add(corner.towards(
                        curve.get(curve.size() - 1), corner.distance(curve.get(curve.size() - 1)) * 0.45));
                Point end = cut(corner, corners.get(i + 1), i + 1 == last);
                curve.add(corner.towards(end, corner.distance(end) * 0.45));
            }
            curve.add(cut(corners.get(i), corners.get(i + 1), i + 1 == last));
        }
        lineTo(curve, neck);
        return arrow(curve, tip, line, captions);
    }

    /** @param side 1 for the right of the node, or -1 for its left */
    static Scene.Arrow loop(Box node, int side, Line line, List<Scene.Caption> captions) {
        Point middle = node.centre().plus(side * node.width() / 2, 0);
        Point tip = middle.plus(0, LOOP_OPENING);
        double reach = side * (LOOP - 3);
        List<Point> curve = List.of(
                middle.plus(0, -LOOP_OPENING),
                middle.plus(reach * 0.5, -2 * LOOP_OPENING),
                middle.plus(reach, -2 * LOOP_OPENING),
                middle.plus(reach, 0),
                middle.plus(reach, 1.5 * LOOP_OPENING),
                tip.plus(reach * 0.65, 0.75 * LOOP_OPENING),
                tip.plus(reach * 0.3, 0.35 * LOOP_OPENING));
        return arrow(curve, tip, line, captions);
    }

    private static Scene.Arrow arrow(List<Point> curve, Point tip, Line line, List<Scene.Caption> captions) {
        Point base = tip.towards(curve.get(curve.size() - 1), line.head());
        double dx = (tip.y() - base.y()) * line.halfHead() / line.head();
        double dy = (base.x() - tip.x()) * line.halfHead() / line.head();
        List<Point> reached = new ArrayList<>(curve);
        captions.stream()
                .map(Scene.Caption::box)
                .forEach(box ->
                        reached.addAll(List.of(new Point(box.x(), box.y()), new Point(box.right(), box.bottom()))));
        return new Scene.Arrow(
                new Curve(curve),
                List.of(tip, base.plus(dx, dy), base.plus(-dx, -dy)),
                Box.around(reached).grown(line.head()),
                line.dashed(),
                line.width(),
                captions);
    }

    /** Where the rounding of a corner ends. It leaves half of the way to the next corner, which needs it too. */
    private static Point cut(Point corner, Point neighbour, boolean neighbourIsEnd) {
        return corner.towards(neighbour, Math.min(RADIUS, corner.distance(neighbour) / (neighbourIsEnd ? 1 : 2)));
    }

    private static void lineTo(List<Point> curve, Point end) {
        curve.addAll(List.of(curve.get(curve.size() - 1), end, end));
    }

    /** The route without the points at which it goes straight on. */
    private static List<Point> corners(List<Point> route) {
        List<Point> corners = new ArrayList<>(route.subList(0, 1));
        for (int i = 1; i < route.size() - 1; i++) {
            Point before = corners.get(corners.size() - 1);
            Point after = route.get(i + 1);
            if (before.distance(route.get(i)) + route.get(i).distance(after) > before.distance(after) + 0.01) {
                corners.add(route.get(i));
            }
        }
        corners.add(route.get(route.size() - 1));
        return corners;
    }
}
