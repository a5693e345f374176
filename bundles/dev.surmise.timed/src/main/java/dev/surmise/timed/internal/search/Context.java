package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Codec;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.Location;
import dev.surmise.timed.learning.Tuning;
import java.util.function.BooleanSupplier;

/** What all mutations of one run share. */
record Context(Grid grid, Complexity complexity, Location emptyLocation, BooleanSupplier isOver) {
    /** Each clock doubles the resets to try, and few people could read an automaton with more. */
    static final int MOST_LEARNED_CLOCKS = 4;

    static Context of(Codec codec, Tuning tuning, BooleanSupplier isOver) {
        return new Context(
                codec.grid(),
                new Complexity(codec.grid(), codec.given(), tuning.sizeWeight()),
                Location.empty(codec.genome().inputs()),
                isOver);
    }

    boolean mayAddClock(Genome genome) {
        return genome.clocks()
                < Math.min(Genome.MOST_CLOCKS, Math.max(MOST_LEARNED_CLOCKS, complexity.givenClocks() + 1));
    }
}
