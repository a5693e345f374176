package dev.surmise.cli;

import dev.surmise.timed.learning.Tuning;
import picocli.CommandLine.Option;

/** The knobs of the genetic programming. */
final class TuningOptions {
    @Option(
            names = "--population",
            paramLabel = "N",
            description = "Individuals that survive each generation. Default: ${DEFAULT-VALUE}.")
    private int population = Tuning.DEFAULT.population();

    @Option(
            names = "--generations",
            paramLabel = "N",
            description = "Generations without progress before giving up. Default: ${DEFAULT-VALUE}.")
    private int generations = Tuning.DEFAULT.generations();

    @Option(
            names = "--walk-length",
            paramLabel = "N",
            description = "Mean number of inputs in a random walk. Default: ${DEFAULT-VALUE}.")
    private int walkLength = Tuning.DEFAULT.walkLength();

    @Option(
            names = "--fail-weight",
            paramLabel = "W",
            description = "Cost of a failed trace. Default: ${DEFAULT-VALUE}.")
    private double failWeight = Tuning.DEFAULT.failWeight();

    @Option(
            names = "--step-weight",
            paramLabel = "W",
            description = "Cost of an unexplained input. Default: ${DEFAULT-VALUE}.")
    private double stepWeight = Tuning.DEFAULT.stepWeight();

    @Option(
            names = "--output-weight",
            paramLabel = "W",
            description = "Cost of an unexplained output. Default: ${DEFAULT-VALUE}.")
    private double outputWeight = Tuning.DEFAULT.outputWeight();

    @Option(names = "--size-weight", paramLabel = "W", description = "Cost of an edge. Default: ${DEFAULT-VALUE}.")
    private double sizeWeight = Tuning.DEFAULT.sizeWeight();

    Tuning tuning() throws Refusal {
        try {
            return new Tuning(population, generations, walkLength, failWeight, stepWeight, outputWeight, sizeWeight);
        } catch (IllegalArgumentException e) {
            throw Refusal.of(String.valueOf(e.getMessage()));
        }
    }
}
