package dev.surmise.diagram;

import java.util.List;
import java.util.stream.IntStream;

/** A smooth line: a start, and then for each cubic piece two control points and its end. */
public record Curve(List<Point> points) {
    public Curve {
        points = List.copyOf(points);
    }

    /** Whether it passes within about this distance of a point. */
    public boolean passes(Point point, double distance) {
        return IntStream.range(1, points.size())
                .anyMatch(i ->
                        Box.around(points.subList(i - 1, i + 1)).grown(distance).contains(point));
    }
}
