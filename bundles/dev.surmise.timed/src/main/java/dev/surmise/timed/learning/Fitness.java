package dev.surmise.timed.learning;

/**
 * The parts of an individual's fitness, on the traces that have refuted some hypothesis.
 *
 * @param inputs how many inputs come after the point where it fails a trace
 * @param outputs the same for outputs
 * @param size the length of its description, or of its changes to the first hypothesis
 * @param cost the weighted sum; lower is fitter
 */
public record Fitness(int passed, int failed, long inputs, long outputs, double size, double cost) {}
