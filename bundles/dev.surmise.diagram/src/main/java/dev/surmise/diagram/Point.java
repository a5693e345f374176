package dev.surmise.diagram;

/** A place in a scene. The y axis points down. */
public record Point(double x, double y) {
    public double distance(Point other) {
        return Math.hypot(other.x - x, other.y - y);
    }

    public Point plus(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }

    /** The point at this distance on the way to another. */
    public Point towards(Point other, double distance) {
        double share = equals(other) ? 0 : distance / distance(other);
        return plus((other.x - x) * share, (other.y - y) * share);
    }
}
