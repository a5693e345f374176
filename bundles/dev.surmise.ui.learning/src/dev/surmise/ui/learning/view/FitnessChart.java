package dev.surmise.ui.learning.view;

import dev.surmise.ui.learning.run.LearningRun;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** The cost of the fittest and of the mean individual over the generations, with those of one round shaded. */
final class FitnessChart {
    private static final Color ON_LIGHT = new Color(31, 111, 196);
    private static final Color ON_DARK = new Color(104, 178, 255);
    private static final int PAD = 8;

    private final Canvas canvas;
    private List<LearningRun.Generation> generations = List.of();
    private int round = -1;

    FitnessChart(Composite parent) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.setToolTipText(
                "Fitness over the generations. A lower cost is fitter; it rises as rounds add behaviour to explain.");
        canvas.addPaintListener(event -> paint(event.gc));
    }

    void show(List<LearningRun.Generation> all, int shadedRound) {
        generations = all;
        round = shadedRound;
        canvas.redraw();
    }

    private void paint(GC gc) {
        Color ink = canvas.getForeground();
        Color accent = canvas.getBackground().getRGB().getHSB()[2] < 0.5 ? ON_DARK : ON_LIGHT;
        double top = ceiling();
        String topLabel = String.format(Locale.ROOT, "%.0f", top);
        Point label = gc.textExtent(topLabel);
        Rectangle area = canvas.getClientArea();
        Rectangle plot = new Rectangle(
                label.x + 2 * PAD, label.y + PAD, area.width - label.x - 3 * PAD, area.height - 2 * label.y - 2 * PAD);
        if (plot.width < 4 * PAD || plot.height < PAD) {
            return;
        }
        gc.setAntialias(SWT.ON);
        gc.drawString(topLabel, PAD, plot.y, true);
        gc.drawString("0", PAD + label.x - gc.textExtent("0").x, plot.y + plot.height - label.y, true);
        String axis = generations.size() + " generations";
        gc.drawString(axis, plot.x + plot.width - gc.textExtent(axis).x, plot.y + plot.height + 2, true);
        shade(gc, plot, accent);
        gc.setAlpha(90);
        gc.drawPolyline(
                new int[] {plot.x, plot.y, plot.x, plot.y + plot.height, plot.x + plot.width, plot.y + plot.height});
        int right = plot.x + plot.width;
        gc.setAlpha(170);
        gc.setLineStyle(SWT.LINE_DOT);
        right = series(gc, plot, top, LearningRun.Generation::mean, "mean", right, ink);
        gc.setAlpha(255);
        gc.setLineStyle(SWT.LINE_SOLID);
        gc.setLineWidth(2);
        right = series(gc, plot, top, LearningRun.Generation::best, "fittest", right, accent);
        if (right >= gc.textExtent("Cost").x) {
            gc.setForeground(ink);
            gc.drawString("Cost", PAD, 2, true);
        }
    }

    /** A round number above the fittest; a spike of the mean is cut off rather than flattening all else. */
    private double ceiling() {
        double highest = 1.15
                * generations.stream()
                        .mapToDouble(LearningRun.Generation::best)
                        .max()
                        .orElse(8);
        double step = Math.pow(10, Math.floor(Math.log10(Math.max(1, highest))));
        return Math.max(1, Math.ceil(highest / step) * step);
    }

    private void shade(GC gc, Rectangle plot, Color accent) {
        int[] own = IntStream.range(0, generations.size())
                .filter(i -> generations.get(i).round() == round)
                .toArray();
        if (own.length > 0) {
            int left = x(plot, Math.max(0, own[0] - 1));
            gc.setBackground(accent);
            gc.setAlpha(50);
            gc.fillRectangle(left, plot.y, Math.max(2, x(plot, own[own.length - 1]) - left), plot.height);
        }
    }

    /** Draws a line and its key, and returns where the next key must end. */
    private int series(
            GC gc,
            Rectangle plot,
            double top,
            ToDoubleFunction<LearningRun.Generation> value,
            String name,
            int right,
            Color colour) {
        int[] points = new int[2 * generations.size()];
        for (int i = 0; i < generations.size(); i++) {
            points[2 * i] = x(plot, i);
            points[2 * i + 1] =
                    plot.y + (int) (plot.height * (1 - Math.min(1, value.applyAsDouble(generations.get(i)) / top)));
        }
        Point extent = gc.textExtent(name);
        int left = right - extent.x;
        gc.setForeground(colour);
        gc.drawPolyline(points);
        gc.drawString(name, left, 2, true);
        gc.drawLine(left - 3 * PAD, 2 + extent.y / 2, left - PAD / 2, 2 + extent.y / 2);
        return left - 5 * PAD;
    }

    private int x(Rectangle plot, int generation) {
        return plot.x + (int) ((long) plot.width * generation / Math.max(1, generations.size() - 1));
    }
}
