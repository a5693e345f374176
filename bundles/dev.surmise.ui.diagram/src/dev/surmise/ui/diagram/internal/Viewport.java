package dev.surmise.ui.diagram.internal;

import dev.surmise.diagram.Box;
import dev.surmise.diagram.Point;
import java.util.List;

/** Which part of a scene is on the screen. It fits the scene until the user zooms or pans. */
public final class Viewport {
    private static final double STEP = 1.25;
    private static final double LARGEST = 4;
    private static final double LARGEST_FIT = 1.25;
    private static final double MARGIN = 24;

    private Box scene = new Box(0, 0, 1, 1);
    private Box screen = new Box(0, 0, 1, 1);
    private boolean fitting = true;
    private double scale = 1;
    private Point origin = new Point(0, 0);

    public double scale() {
        return scale;
    }

    /** Where the scene's corner is on the screen. */
    Point origin() {
        return origin;
    }

    public Point toScreen(Point point) {
        return origin.plus(point.x() * scale, point.y() * scale);
    }

    Point toScene(Point point) {
        return new Point((point.x() - origin.x()) / scale, (point.y() - origin.y()) / scale);
    }

    public Box visible() {
        return Box.around(List.of(toScene(new Point(0, 0)), toScene(new Point(screen.right(), screen.bottom()))));
    }

    void resize(Box sceneBounds, Box screenBounds) {
        scene = sceneBounds;
        screen = screenBounds;
        if (fitting) {
            fit();
        } else {
            moveTo(origin);
        }
    }

    void fit() {
        fitting = true;
        scale = fittingScale();
        origin = screen.centre().plus(-scene.width() * scale / 2, -scene.height() * scale / 2);
    }

    void zoom(double steps) {
        zoom(steps, screen.centre());
    }

    /** What is at this point of the screen stays there. */
    void zoom(double steps, Point fixed) {
        Point anchor = toScene(fixed);
        fitting = false;
        scale = Math.max(fittingScale() / STEP / STEP, Math.min(LARGEST, scale * Math.pow(STEP, steps)));
        moveTo(fixed.plus(-anchor.x() * scale, -anchor.y() * scale));
    }

    void pan(double dx, double dy) {
        fitting = false;
        moveTo(origin.plus(dx, dy));
    }

    /** Pans as little as it takes to show a part of the scene. */
    void reveal(Box box) {
        if (!fitting) {
            Box seen = visible().grown(-MARGIN / scale);
            pan(
                    scale * shift(seen.x() - box.x(), seen.right() - box.right()),
                    scale * shift(seen.y() - box.y(), seen.bottom() - box.bottom()));
        }
    }

    private static double shift(double toShowStart, double toShowEnd) {
        return Math.max(toShowStart, Math.min(0, toShowEnd));
    }

    /** Some of the scene always stays in sight. */
    private void moveTo(Point wanted) {
        origin = new Point(
                Math.max(2 * MARGIN - scene.width() * scale, Math.min(screen.width() - 2 * MARGIN, wanted.x())),
                Math.max(2 * MARGIN - scene.height() * scale, Math.min(screen.height() - 2 * MARGIN, wanted.y())));
    }

    private double fittingScale() {
        return Math.min(LARGEST_FIT, Math.min(screen.width() / scene.width(), screen.height() / scene.height()));
    }
}
