package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.folding.Hypothesis;

/** A machine, and the logarithm of its posterior but for a constant. */
record Scored(Hypothesis machine, double score) {
    Scored orBetter(Scored other) {
        return other.score > score ? other : this;
    }
}
