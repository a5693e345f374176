package dev.surmise.ui.diagram.internal;

import dev.surmise.diagram.Box;
import dev.surmise.diagram.Curve;
import dev.surmise.diagram.Ink;
import dev.surmise.diagram.Point;
import dev.surmise.diagram.Scene;
import dev.surmise.diagram.Surface;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;

/** Draws only lines and specks, for a scene so large that its details would be unreadable and would hold up typing. */
final class Overview implements Surface {
    private static final int MOST_DETAILED_ARROWS = 300;

    private final GC gc;
    private final Viewport viewport;

    Overview(GC gc, Viewport viewport) {
        this.gc = gc;
        this.viewport = viewport;
        gc.setAntialias(SWT.OFF);
    }

    static boolean suits(Scene scene, Viewport viewport) {
        Box visible = viewport.visible();
        return viewport.scale() < SwtSurface.LEGIBLE
                && scene.arrows().stream()
                                .filter(it -> it.extent().overlaps(visible))
                                .count()
                        > MOST_DETAILED_ARROWS;
    }

    @Override
    public void stroke(Box box, double radius, Pen pen) {
        Point corner = viewport.toScreen(new Point(box.x(), box.y()));
        int extra = (int) pen.width();
        gc.setBackground(Palette.themed(pen.ink()));
        gc.fillRectangle(
                (int) corner.x(),
                (int) corner.y(),
                (int) (box.width() * viewport.scale()) + extra,
                (int) (box.height() * viewport.scale()) + extra);
    }

    @Override
    public void stroke(Curve curve, Pen pen) {
        int[] screen = new int[2 * (curve.points().size() / 3 + 1)];
        for (int i = 0; i < screen.length / 2; i++) {
            Point point = viewport.toScreen(curve.points().get(3 * i));
            screen[2 * i] = (int) point.x();
            screen[2 * i + 1] = (int) point.y();
        }
        gc.setForeground(Palette.themed(pen.ink() == Ink.LINE ? Ink.REMOVED : pen.ink()));
        gc.drawPolyline(screen);
    }

    @Override
    public void fill(Box box, double radius, Ink ink, double opacity) {}

    @Override
    public void fill(List<Point> polygon, Ink ink) {}

    @Override
    public void write(Scene.Row row, boolean struck) {}
}
