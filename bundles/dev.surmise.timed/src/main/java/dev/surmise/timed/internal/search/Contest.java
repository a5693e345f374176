package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Genome;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Keeps the cheapest of several changes to one genome. */
final class Contest {
    private final Replay base;
    private final ToDoubleFunction<Genome> sizes;
    private @Nullable Genome best;
    private double cost;

    /** A change must cost less than the limit to count. */
    Contest(Replay base, Complexity complexity, double limit) {
        this.base = base;
        this.sizes = complexity.near(base.genome());
        this.cost = limit;
    }

    void offer(Genome changed) {
        double size = sizes.applyAsDouble(changed);
        double total = size + base.lossOf(changed, cost - size);
        if (total < cost - Individual.TIE) {
            best = changed;
            cost = total;
        }
    }

    Optional<Genome> winner() {
        return Optional.ofNullable(best);
    }
}
