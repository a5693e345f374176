package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.folding.Hypothesis;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/** Merges or promotes the blues of its folding until none is left. */
public interface Rebuilder {
    /**
     * Completes the machine, unless it has to give up.
     *
     * @param machine what the folding was before the ruin
     * @param giveUp asked before each step
     */
    boolean complete(Hypothesis machine, Ruin ruin, SplittableRandom random, BooleanSupplier giveUp);
}
