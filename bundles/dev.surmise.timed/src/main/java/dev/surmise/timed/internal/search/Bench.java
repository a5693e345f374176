package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Codec;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.learning.Fitness;
import dev.surmise.timed.learning.Mutation;
import dev.surmise.timed.learning.Tuning;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The training traces of one round, on which a user can score and mutate individuals while the search moves on. */
public final class Bench {
    /** A mutation by chance may hit a place that has nothing to change. */
    private static final int TRIES = 30;

    private final List<Trace> traces;
    private final Tuning tuning;
    private final Context context;

    Bench(List<Trace> traces, Tuning tuning, Codec codec) {
        this.traces = List.copyOf(traces);
        this.tuning = tuning;
        context = Context.of(codec, tuning, () -> false);
    }

    public List<Trace> traces() {
        return traces;
    }

    public Bench startingFrom(Codec codec) {
        return new Bench(traces, tuning, codec);
    }

    public Fitness fitness(Genome genome) {
        State state = new State(genome);
        int failed = 0;
        long inputs = 0;
        long outputs = 0;
        for (Trace trace : traces) {
            int explained = state.explain(trace);
            failed += explained < trace.length() ? 1 : 0;
            inputs += IntStream.range(explained, trace.length())
                    .filter(trace::isInput)
                    .count();
            outputs += IntStream.range(explained, trace.length())
                    .filter(trace::isOutput)
                    .count();
        }
        Individual scored = new Breeding(training(), context).score(genome);
        return new Fitness(traces.size() - failed, failed, inputs, outputs, scored.size(), scored.cost());
    }

    public Optional<Genome> mutate(Genome genome, Mutation mutation, SplittableRandom random) {
        Replay replay = Replay.ofAll(genome, training());
        return Stream.generate(() -> mutant(replay, mutation, random))
                .limit(TRIES)
                .filter(mutant -> !mutant.equals(genome))
                .findFirst();
    }

    private Genome mutant(Replay replay, Mutation mutation, SplittableRandom random) {
        Breeding breeding = new Breeding(replay.training(), context);
        return switch (mutation) {
            case REPAIR ->
                replay.loss() > 0 ? breeding.repairedOnce(replay, random).orElse(replay.genome()) : replay.genome();
            case SIMPLIFY -> breeding.pruned(replay.genome(), random).genome();
            case SPLIT_LOCATION -> split(replay, random);
            default -> new Pruning(replay, context, random).by(mutation);
        };
    }

    private Genome split(Replay replay, SplittableRandom random) {
        int[] path = traces.isEmpty() ? new int[0] : replay.path(random.nextInt(traces.size()));
        if (path.length < 2) {
            return replay.genome();
        }
        int step = random.nextInt(path.length - 1);
        return Unrolling.copying(replay, path, step, step + 1, random);
    }

    private TrainingSet training() {
        TrainingSet training = new TrainingSet(tuning);
        traces.forEach(training::add);
        return training;
    }
}
