package dev.surmise.timed.internal.genome;

import java.util.List;

/** An edge that time triggers. It is silent if its move has no output. */
public record Timeout(Deadline deadline, Move move) {
    public Timeout withMove(Move other) {
        return new Timeout(deadline, other);
    }

    public boolean isSilent() {
        return move.outputs().length() == 0;
    }

    /** Whether it is due no later than another of its location, and then leaves or puts the other off. */
    public boolean forestalls(Timeout other, int location) {
        List<Span> awaited = other.deadline.spans();
        boolean comesFirst = deadline.spans().stream()
                .allMatch(own -> awaited.stream().anyMatch(it -> it.clock() == own.clock() && it.from() >= own.from()));
        return comesFirst
                && (move.targetFrom(location) != location || awaited.stream().anyMatch(it -> move.resets(it.clock())));
    }
}
