package dev.surmise.benchmarks.traces;

import dev.surmise.benchmarks.Table;
import dev.surmise.benchmarks.Trial;
import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.traces.inference.Inference;
import dev.surmise.traces.inference.Inferred;
import dev.surmise.traces.inference.Settings;
import dev.surmise.traces.samples.Sample;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "infer", description = "Infers generated machines, and scores them as the STAMINA competition did.")
public final class InferRows implements Callable<Integer> {
    private static final double SOLVED = 0.99;

    private final Table table;

    @Option(names = "--alphabet", paramLabel = "N", split = ",", description = "Each size has its rows.")
    private List<Integer> alphabets = List.of(2, 5, 10, 20, 50);

    @Option(names = "--sparsity", paramLabel = "PERCENT", split = ",", description = "Each is a row.")
    private List<Double> sparsities = List.of(100.0, 50.0, 25.0, 12.5);

    @Option(names = "--log", paramLabel = "N", description = "In their place, learn from N good walks alone.")
    private int log;

    @Option(names = "--uniform", paramLabel = "STATES", description = "One row of random strings, as in Abbadingo.")
    private int uniform;

    @Option(names = "--strings", paramLabel = "N", description = "With --uniform, how many are labelled.")
    private int strings = 3000;

    @Option(names = "--skew", paramLabel = "SPREAD", description = "Of the logarithms of the events' odds.")
    private double skew;

    @Option(
            names = "--wrong-labels",
            paramLabel = "SHARE",
            description = "Flip so many, and tolerate half again as many.")
    private double wrongLabels;

    @Option(names = "--runs", paramLabel = "N", description = "For each row, each with its own machine.")
    private int runs = 5;

    @Option(names = "--seed", paramLabel = "N", description = "For the machines and the runs.")
    private long seed = 1;

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "For each run.")
    private long seconds = 30;

    public InferRows(Table table) {
        this.table = table;
    }

    @Override
    public Integer call() throws BadInputException {
        if (uniform > 0) {
            row(uniform + " states, " + strings + " strings", random -> Puzzle.uniform(uniform, strings, random));
            return 0;
        }
        for (int symbols : alphabets) {
            if (log > 0) {
                row(
                        symbols + " events, " + log + " walks",
                        random -> Puzzle.log(ForestFire.machine(symbols, random), log, skew, random));
                continue;
            }
            for (double percent : sparsities) {
                row(
                        symbols + " events, " + percent + "%",
                        random -> Puzzle.competition(ForestFire.machine(symbols, random), percent / 100, skew, random));
            }
        }
        return 0;
    }

    private void row(String name, Function<Random, Puzzle> puzzles) throws BadInputException {
        Settings settings = new Settings(
                seed, Settings.DEFAULT.threads(), Optional.of(Duration.ofSeconds(seconds)), 1.5 * wrongLabels);
        SplittableRandom seeds = new SplittableRandom(seed);
        List<Trial> trials = new ArrayList<>();
        for (int run = 0; run < runs; run++) {
            Random random = new Random(seeds.nextLong());
            Puzzle puzzle = puzzles.apply(random);
            Sample sample = puzzle.sample(wrongLabels, random);
            Trial trial = new Trial();
            Inferred inferred =
                    trial.measure(() -> Inference.infer(sample, settings, progress -> {}, Cancellation.NEVER));
            double score = puzzle.score(inferred.machine());
            trials.add(trial.goal("solved", score >= SOLVED)
                    .figure("100 - BCR in %", 100 * (1 - score))
                    .figure("the same, held out", 100 * (1 - inferred.heldOut().balanced())));
        }
        table.row(name, trials);
    }
}
