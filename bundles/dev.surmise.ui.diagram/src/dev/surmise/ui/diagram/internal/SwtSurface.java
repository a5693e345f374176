package dev.surmise.ui.diagram.internal;

import dev.surmise.diagram.Box;
import dev.surmise.diagram.Curve;
import dev.surmise.diagram.Ink;
import dev.surmise.diagram.Phrase;
import dev.surmise.diagram.Point;
import dev.surmise.diagram.Scene;
import dev.surmise.diagram.Surface;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Transform;

/** Draws a scene with SWT. It holds resources until it is closed. */
final class SwtSurface implements Surface, AutoCloseable {
    /** Text is set large and scaled down, so that its width is the same at every zoom. */
    private static final int FONT_POINTS = 48;

    /** Ten digits of Arial, in font sizes. They tell how large the font came out on this screen. */
    private static final double TEN_DIGITS = 5.56;

    /** Below this scale, text and dashes cannot be made out, and only cost time. */
    static final double LEGIBLE = 0.22;

    private final GC gc;
    private final Function<Ink, Color> colours;
    private final double scale;
    private final Point origin;
    private final Transform transform;
    private final Map<Phrase.Face, Font> fonts = new EnumMap<>(Phrase.Face.class);
    private final double fontScale;

    /** @param origin where the scene's corner is on the screen */
    SwtSurface(GC gc, Function<Ink, Color> colours, double scale, Point origin) {
        this.gc = gc;
        this.colours = colours;
        this.scale = scale;
        this.origin = origin;
        transform = new Transform(gc.getDevice());
        gc.setAntialias(SWT.ON);
        gc.setTextAntialias(SWT.ON);
        use(Phrase.Face.PLAIN);
        fontScale = TEN_DIGITS * Phrase.SIZE / gc.stringExtent("0123456789").x;
        place(new Point(0, 0), 1, 1);
    }

    @Override
    public void fill(Box box, double radius, Ink ink, double opacity) {
        gc.setAlpha((int) (255 * opacity));
        fill(ink, path -> outline(path, box, radius));
        gc.setAlpha(255);
    }

    @Override
    public void fill(List<Point> polygon, Ink ink) {
        fill(ink, path -> {
            path.moveTo((float) polygon.get(0).x(), (float) polygon.get(0).y());
            polygon.forEach(point -> path.lineTo((float) point.x(), (float) point.y()));
            path.close();
        });
    }

    @Override
    public void stroke(Box box, double radius, Pen pen) {
        stroke(pen, path -> outline(path, box, radius));
    }

    @Override
    public void stroke(Curve curve, Pen pen) {
        List<Point> points = curve.points();
        stroke(pen, path -> {
            path.moveTo((float) points.get(0).x(), (float) points.get(0).y());
            for (int i = 1; i < points.size(); i += 3) {
                Point first = points.get(i);
                Point second = points.get(i + 1);
                Point end = points.get(i + 2);
                path.cubicTo(
                        (float) first.x(),
                        (float) first.y(),
                        (float) second.x(),
                        (float) second.y(),
                        (float) end.x(),
                        (float) end.y());
            }
        });
    }

    @Override
    public void write(Scene.Row row, boolean struck) {
        if (scale < LEGIBLE) {
            return;
        }
        List<Phrase> phrases = row.phrases();
        int[] starts = new int[phrases.size() + 1];
        for (int i = 0; i < phrases.size(); i++) {
            use(phrases.get(i).face());
            starts[i + 1] = starts[i] + gc.stringExtent(phrases.get(i).text() + (i + 1 < phrases.size() ? " " : "")).x;
        }
        Box box = row.box();
        int length = Math.max(1, starts[phrases.size()]);
        double width = Math.min(box.width(), length * fontScale);
        var left = new Point(
                row.centred() ? box.centre().x() - width / 2 : box.x(),
                box.centre().y());

        place(left, width / length, fontScale);
        for (int i = 0; i < phrases.size(); i++) {
            use(phrases.get(i).face());
            gc.setForeground(colours.apply(phrases.get(i).ink()));
            var metrics = gc.getFontMetrics();
            int top = (int) (Scene.Row.BASELINE / fontScale) - metrics.getAscent() - metrics.getLeading();
            gc.drawString(phrases.get(i).text(), starts[i], top, true);
        }
        place(new Point(0, 0), 1, 1);
        if (struck) {
            fill(new Box(left.x(), left.y(), width, 1), 0, Ink.REMOVED, 1);
        }
    }

    @Override
    public void close() {
        gc.setTransform(null);
        gc.setFont(null);
        transform.dispose();
        fonts.values().forEach(Font::dispose);
    }

    private void place(Point corner, double scaleX, double scaleY) {
        transform.setElements(
                (float) (scale * scaleX),
                0,
                0,
                (float) (scale * scaleY),
                (float) (origin.x() + scale * corner.x()),
                (float) (origin.y() + scale * corner.y()));
        gc.setTransform(transform);
    }

    private void use(Phrase.Face face) {
        int style = switch (face) {
            case PLAIN -> SWT.NORMAL;
            case BOLD -> SWT.BOLD;
            case ITALIC -> SWT.ITALIC;
        };
        gc.setFont(fonts.computeIfAbsent(face, it -> new Font(gc.getDevice(), "Arial", FONT_POINTS, style)));
    }

    private void fill(Ink ink, Consumer<Path> shape) {
        gc.setBackground(colours.apply(ink));
        withPath(shape.andThen(gc::fillPath));
    }

    private void stroke(Pen pen, Consumer<Path> shape) {
        // A thinner line would fade away.
        var line = new LineAttributes((float) Math.max(pen.width(), 0.5 / scale));
        if (pen.dashed() && scale >= LEGIBLE) {
            line.style = SWT.LINE_CUSTOM;
            line.dash = new float[] {DASH, GAP};
        }
        gc.setLineAttributes(line);
        gc.setForeground(colours.apply(pen.ink()));
        withPath(shape.andThen(gc::drawPath));
    }

    private void withPath(Consumer<Path> action) {
        var path = new Path(gc.getDevice());
        try {
            action.accept(path);
        } finally {
            path.dispose();
        }
    }

    private static void outline(Path path, Box box, double radius) {
        float size = (float) (2 * radius);
        if (size == 0) {
            path.addRectangle((float) box.x(), (float) box.y(), (float) box.width(), (float) box.height());
            return;
        }
        float right = (float) box.right() - size;
        float bottom = (float) box.bottom() - size;
        path.addArc(right, (float) box.y(), size, size, 0, 90);
        path.addArc((float) box.x(), (float) box.y(), size, size, 90, 90);
        path.addArc((float) box.x(), bottom, size, size, 180, 90);
        path.addArc(right, bottom, size, size, 270, 90);
        path.close();
    }
}
