package dev.surmise.timed.learning;

/** Watches a run. It is called on the thread that started the run. */
public interface Listener {
    Listener NONE = new Listener() {};

    /** Called after each test and each generation, so it must be quick. The sizes are the fittest individual's. */
    default void working(Effort effort, int locations, int edges) {}

    default void roundEnded(Round round) {}
}
