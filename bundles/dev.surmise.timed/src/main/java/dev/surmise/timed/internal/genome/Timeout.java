package dev.surmise.timed.internal.genome;

/** An edge that time triggers. Its move has at least one output. */
public record Timeout(Deadline deadline, Move move) {
    public Timeout withMove(Move other) {
        return new Timeout(deadline, other);
    }
}
