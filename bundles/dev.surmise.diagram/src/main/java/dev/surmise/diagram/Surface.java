package dev.surmise.diagram;

import java.util.List;

/** Something to draw on, in the units of a scene. */
public interface Surface {
    /** The lengths of a dash and of the gap after it. */
    int DASH = 6;

    int GAP = 4;

    /** How a line is drawn. */
    record Pen(Ink ink, double width, boolean dashed) {}

    void fill(Box box, double radius, Ink ink, double opacity);

    void fill(List<Point> polygon, Ink ink);

    void stroke(Box box, double radius, Pen pen);

    void stroke(Curve curve, Pen pen);

    void write(Scene.Row row, boolean struck);
}
