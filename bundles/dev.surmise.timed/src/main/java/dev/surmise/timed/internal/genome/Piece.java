package dev.surmise.timed.internal.genome;

import java.util.List;
import java.util.function.IntToLongFunction;

/** One edge of a rule: its move, and the clock values for which it holds. */
public record Piece(List<Span> guard, Move move) {
    public Piece {
        guard = List.copyOf(guard);
    }

    public boolean holds(IntToLongFunction clockValues) {
        return guard.stream().allMatch(span -> span.contains(clockValues.applyAsLong(span.clock())));
    }
}
