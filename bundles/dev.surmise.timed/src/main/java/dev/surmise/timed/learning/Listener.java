package dev.surmise.timed.learning;

/** Watches a run. It is called on the thread that started the run. */
public interface Listener {
    Listener NONE = new Listener() {};

    /** Called after each test and each generation, so it must be quick, or block to pause the run. The sizes are the fittest individual's. */
    default void working(Effort effort, int locations, int edges) {}

    /** The costs of the fittest individual and of the mean one. They rise when a round adds traces to explain. */
    default void generationEnded(double bestCost, double meanCost) {}

    default void roundEnded(Round round) {}
}
