package dev.surmise.timed.learning;

/**
 * The knobs of the genetic programming, after Pferscher's thesis. Few users will need to change them.
 *
 * @param population how many individuals survive each generation, and how many children it has
 * @param generations how many generations may pass without progress before the search gives up
 * @param walkLength the mean number of inputs in the middle of a random walk
 * @param failWeight what a failed trace costs, in edges
 * @param stepWeight what each input costs that a failure leaves unexplained
 * @param outputWeight what each output costs that a failure leaves unexplained
 * @param sizeWeight what an edge costs; locations, guards and clocks cost multiples of it
 */
public record Tuning(
        int population,
        int generations,
        int walkLength,
        double failWeight,
        double stepWeight,
        double outputWeight,
        double sizeWeight) {
    public static final Tuning DEFAULT = new Tuning(6, 400, 6, 2, 0.2, 0.8, 1);

    public Tuning {
        if (population < 1 || population > 10_000) {
            throw new IllegalArgumentException("The population must be from 1 to 10,000.");
        }
        if (generations < 1 || walkLength < 1 || walkLength > 1000) {
            throw new IllegalArgumentException(
                    "The generations must be at least 1, and the walk length from 1 to 1,000.");
        }
        if (!(failWeight + stepWeight + outputWeight + sizeWeight <= 1_000_000)) {
            throw new IllegalArgumentException("The weights may add up to a million at most.");
        }

        if (!(failWeight > 0 && stepWeight >= 0 && outputWeight >= 0 && sizeWeight > 0)) {
            throw new IllegalArgumentException(
                    "The weights of failures and size must be positive, and no weight negative.");
        }
    }
}
