package dev.surmise.ui.diagram.internal;

import dev.surmise.diagram.Box;
import dev.surmise.diagram.Emphasis;
import dev.surmise.diagram.Ink;
import dev.surmise.diagram.Painter;
import dev.surmise.diagram.Phrase;
import dev.surmise.diagram.Point;
import dev.surmise.diagram.Scene;
import java.io.ByteArrayOutputStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;

/** Makes a PNG of a scene, from any thread. The UI thread paints it strip by strip, so that keys get their turn. */
final class Png {
    /** Twice the scene's size for dense screens, or less if that would be too many pixels. */
    private static final double SCALE = 2;

    private static final double MOST_PIXELS = 30e6;
    private static final double LONGEST_SIDE = 16_000;
    private static final int STRIP_PIXELS = 1_000_000;

    private final Display display = PlatformUI.getWorkbench().getDisplay();
    private final Scene scene;
    private final double scale;
    private final int width;
    private final int height;

    private Png(Scene scene) {
        this.scene = scene;
        Box bounds = scene.bounds();
        scale = Math.min(
                Math.min(SCALE, Math.sqrt(MOST_PIXELS / (bounds.width() * bounds.height()))),
                LONGEST_SIDE / Math.max(bounds.width(), bounds.height()));
        width = (int) Math.ceil(bounds.width() * scale);
        height = (int) Math.ceil(bounds.height() * scale);
    }

    static byte[] of(Scene scene) {
        var loader = new ImageLoader();
        loader.data = new ImageData[] {new Png(scene).whole()};
        var bytes = new ByteArrayOutputStream();
        loader.save(bytes, SWT.IMAGE_PNG);
        return bytes.toByteArray();
    }

    private ImageData whole() {
        int rows = STRIP_PIXELS / width;
        ImageData first = strip(0, rows);
        var whole = new ImageData(width, height, first.depth, first.palette);
        for (int top = 0; top < height; top += rows) {
            ImageData strip = top == 0 ? first : strip(top, rows);
            for (int row = 0; row < strip.height; row++) {
                System.arraycopy(
                        strip.data,
                        row * strip.bytesPerLine,
                        whole.data,
                        (top + row) * whole.bytesPerLine,
                        Math.min(strip.bytesPerLine, whole.bytesPerLine));
            }
        }
        return whole;
    }

    private ImageData strip(int top, int mostRows) {
        return display.syncCall(() -> paint(top, Math.min(mostRows, height - top)));
    }

    private ImageData paint(int top, int rows) {
        var image = new Image(display, width, rows);
        var gc = new GC(image);
        // What lies just outside may still reach in, as an arrow's head does.
        Box area = new Box(0, top / scale, width / scale, rows / scale).grown(Phrase.SIZE + 2 / scale);
        try (var surface = new SwtSurface(gc, Palette::light, scale, new Point(0, -top))) {
            surface.fill(area, 0, Ink.PAPER, 1);
            new Painter(surface, Emphasis.NONE).paint(scene, area);
        } finally {
            gc.dispose();
        }
        ImageData data = image.getImageData();
        image.dispose();
        return data;
    }
}
