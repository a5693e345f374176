package dev.surmise.timed.internal.genome;

import java.util.List;

/** One edge of a rule: its move, and the clock values for which it holds. */
public record Piece(List<Span> guard, Move move) {
    public Piece {
        guard = List.copyOf(guard);
    }
}
