package dev.surmise.timed.uppaal;

/** A point in UPPAAL's editor. */
public record Position(int x, int y) {
    Position plus(int right, int down) {
        return new Position(x + right, y + down);
    }
}
