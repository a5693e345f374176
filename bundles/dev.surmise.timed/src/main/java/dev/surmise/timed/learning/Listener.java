package dev.surmise.timed.learning;

import java.util.function.Supplier;

/** Watches a run. It is called on the thread that started the run. */
public interface Listener {
    Listener NONE = new Listener() {};

    /** Called after each test and each generation, so it must be quick, or block to pause the run. The sizes are the fittest individual's. */
    default void working(Effort effort, int locations, int edges) {}

    /** The costs of the fittest individual and of the mean one. They rise when a round adds traces to explain. */
    default void generationEnded(double bestCost, double meanCost) {}

    default void roundEnded(Round round) {}

    /**
     * Offers the state of an active run as often as {@link #working} is called, and a last time when it ends. Ask the
     * supplier at once or not at all.
     */
    default void checkpoint(Supplier<SavedRun> state, boolean last) {}
}
