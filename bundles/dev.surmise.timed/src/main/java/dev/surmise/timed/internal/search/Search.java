package dev.surmise.timed.internal.search;

import dev.surmise.core.evolution.Population;
import dev.surmise.timed.internal.genome.Codec;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.observation.Meter;
import dev.surmise.timed.learning.Listener;
import dev.surmise.timed.learning.Settings;
import dev.surmise.timed.learning.Tuning;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Genetic programming for timed automata, after Tappler, Aichernig, Larsen and Lorber, as Pferscher's thesis uses it.
 * One population lives through all rounds. It departs from them in three ways: mutations are guided by the traces that
 * fail, no individual is nondeterministic, and individuals are scored on the traces that have ever refuted a champion,
 * while only the champion is checked against all.
 */
public final class Search implements AutoCloseable {
    /** How many of the traces that refute a champion join the training set at once. */
    private static final int LESSONS = 12;

    private static final int MIGRATION_PERIOD = 8;
    private static final int LOCAL_GENERATIONS = 2;
    private static final int WINDOW_ODDS = 6;

    private final Tuning tuning;
    private final Context context;
    private final Codec codec;
    private final Genome start;
    private final Meter meter;
    private final SplittableRandom random;
    private final ForkJoinPool threads;
    private final TrainingSet training;
    private final Breeding breeding;
    private final Population<Individual> population;

    public Search(Codec codec, Genome first, Settings settings, Meter meter, SplittableRandom random) {
        this.tuning = settings.tuning();
        this.start = codec.genome();
        this.meter = meter;
        this.random = random;
        this.codec = codec;
        context = Context.of(codec, tuning, meter::isOver);

        threads = new ForkJoinPool(settings.threads());
        training = new TrainingSet(tuning);
        breeding = new Breeding(training, context);
        population = new Population<>(tuning.population(), Individual::cost);
        population.admit(List.of(breeding.score(first)));
    }

    public Genome champion() {
        return population.best().genome();
    }

    /** The others that explain the training set too, and are hardly larger. */
    public List<Genome> rivals() {
        double limit = population.best().cost() + tuning.sizeWeight() * Complexity.LOCATION;
        return population.members().stream()
                .skip(1)
                .filter(it -> it.loss() == 0 && it.cost() <= limit)
                .map(Individual::genome)
                .toList();
    }

    /** The individuals, fittest first. */
    public List<Individual> population() {
        return population.members();
    }

    /** The training set as it is now, and one more trace if there is one. */
    public Bench bench(Optional<Trace> newest) {
        return new Bench(
                Stream.concat(IntStream.range(0, training.size()).mapToObj(training::trace), newest.stream())
                        .toList(),
                tuning,
                codec);
    }

    /**
     * Evolves until the champion explains all observations, and has then not been beaten for some generations.
     *
     * @return a trace that it fails, if the search gives up
     */
    public Optional<Trace> explain(List<Trace> observations, int polish, Listener listener) {
        int stale = 0;
        int calm = 0;
        int fewestFailures = Integer.MAX_VALUE;
        while (true) {
            List<Trace> failed = training.failedBy(champion());
            if (failed.isEmpty() && learnFrom(observations)) {
                continue;
            }
            if (failed.isEmpty() && calm >= polish) {
                return Optional.empty();
            }
            stale = failed.isEmpty() || failed.size() < fewestFailures ? 0 : stale + 1;
            fewestFailures = failed.isEmpty() ? Integer.MAX_VALUE : Math.min(fewestFailures, failed.size());
            if (stale >= tuning.generations()) {
                return failed.stream().min(Comparator.comparingInt(Trace::length));
            }
            Individual before = population.best();
            advance(population, breeding, failed.isEmpty() ? 0.1 : stale < 2 ? 1 : 0.5);
            if (stale % MIGRATION_PERIOD == MIGRATION_PERIOD - 1) {
                migrate(failed);
            }
            boolean progress = population.best().beats(before);
            if (progress) {
                population.admit(List.of(breeding.pruned(champion(), random)));
            } else if (!failed.isEmpty() && !learnFrom(observations)) {
                failed.forEach(trace -> training.stress(trace, 1.5));
                rescore();
            }
            calm = progress ? 0 : calm + (failed.isEmpty() ? 1 : 0);
            listener.generationEnded(
                    population.best().cost(),
                    population().stream()
                            .mapToDouble(Individual::cost)
                            .average()
                            .orElseThrow());
            meter.countGeneration();
        }
    }

    /** Adds the observations that refute the champion earliest to the training set, and says if there were any. */
    private boolean learnFrom(List<Trace> observations) {
        List<Trace> lessons = new State(champion())
                .failures(observations)
                .filter(trace -> !training.contains(trace))
                .limit(LESSONS)
                .toList();
        train(lessons);
        return !lessons.isEmpty();
    }

    /** Adds traces to the training set. */
    public void train(List<Trace> traces) {
        if (!traces.isEmpty()) {
            traces.forEach(training::add);
            rescore();
        }
    }

    private void rescore() {
        population.rescore(individual -> breeding.score(individual.genome()));
    }

    private void advance(Population<Individual> living, Breeding mutations, double repairShare) {
        living.advance(
                tuning.population(),
                own -> {
                    Individual parent = living.select(own);
                    if (start.hasSilence() && !parent.genome().equals(start) && own.nextInt(WINDOW_ODDS) == 0) {
                        return mutations.retimed(start, parent.genome(), own);
                    }
                    if (start.size() == 1 && Windows.suspected(parent.genome()) && own.nextInt(WINDOW_ODDS) == 0) {
                        return mutations.windowed(parent.genome(), own);
                    }
                    if (parent.loss() > 0 && own.nextDouble() < repairShare) {
                        return mutations.repaired(parent.genome(), own);
                    }
                    int kind = own.nextInt(20);
                    if (kind == 0) {
                        return mutations.repaired(start, own);
                    }
                    return kind < 3
                            ? mutations.repaired(
                                    Crossover.of(
                                            parent.genome(), living.select(own).genome(), own),
                                    own)
                            : mutations.mutant(parent.genome(), own);
                },
                random,
                threads);
    }

    /** Evolves a second population on just the traces that the champion fails, and mates it with the first. */
    private void migrate(List<Trace> failed) {
        TrainingSet hard = new TrainingSet(tuning);
        failed.forEach(hard::add);
        failed.forEach(trace -> hard.stress(trace, 10));
        Breeding local = new Breeding(hard, context);
        Population<Individual> specialists = new Population<>(tuning.population(), Individual::cost);
        specialists.admit(population.members().stream()
                .map(it -> local.score(it.genome()))
                .toList());
        for (int generation = 0; generation < LOCAL_GENERATIONS; generation++) {
            advance(specialists, local, 1);
        }
        population.advance(
                tuning.population(),
                own -> {
                    Genome migrant = specialists.select(own).genome();
                    return breeding.repaired(
                            own.nextBoolean()
                                    ? migrant
                                    : Crossover.of(population.select(own).genome(), migrant, own),
                            own);
                },
                random,
                threads);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
