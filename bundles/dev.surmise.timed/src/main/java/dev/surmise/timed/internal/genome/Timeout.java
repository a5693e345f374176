package dev.surmise.timed.internal.genome;

/** An edge that time triggers. It is silent if its move has no output. */
public record Timeout(Deadline deadline, Move move) {
    public Timeout withMove(Move other) {
        return new Timeout(deadline, other);
    }

    public boolean isSilent() {
        return move.outputs().length() == 0;
    }
}
