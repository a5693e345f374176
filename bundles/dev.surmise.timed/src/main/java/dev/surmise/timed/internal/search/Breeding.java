package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Location;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Makes children for one training set. Each is mutated or crossed, and then repaired for as long as that pays. */
final class Breeding {
    /** A repair may cost more than it gains, if the next ones make up for it. */
    private static final int PATIENCE = 3;

    private final TrainingSet training;
    private final Context context;

    Breeding(TrainingSet training, Context context) {
        this.training = training;
        this.context = context;
    }

    Individual score(Genome genome) {
        return new Individual(
                genome, training.loss(genome), context.complexity().of(genome));
    }

    Individual mutant(Genome parent, SplittableRandom random) {
        Genome mutant = parent;
        do {
            mutant = new Pruning(Replay.ofAll(mutant, training), context, random).any();
        } while (random.nextInt(3) == 0);
        return repaired(mutant, random);
    }

    /** A genome built anew, in which each location ends with one of the parent's constants as its period. */
    Individual windowed(Genome parent, SplittableRandom random) {
        Location blank = Windows.blank(parent, context.grid(), random);
        return new Breeding(training, new Context(context.grid(), context.complexity(), blank, context.isOver()))
                .repaired(Genome.of(List.of(blank), 1), random);
    }

    /** The first hypothesis with the period that fits best, which must change in all locations at once. */
    Individual retimed(Genome start, Genome parent, SplittableRandom random) {
        Contest contest = new Contest(Replay.ofAll(start, training), context.complexity(), Double.MAX_VALUE);
        Windows.withOtherPeriods(start, parent.constants(context.grid()), random)
                .takeWhile(it -> !context.isOver().getAsBoolean())
                .forEach(contest::offer);
        return repaired(contest.winner().orElse(start), random);
    }

    /** Repairs one failing trace after another, and returns the fittest genome on the way. */
    Individual repaired(Genome start, SplittableRandom random) {
        Replay replay = simplified(start);
        Individual best = score(replay);
        for (int misses = 0;
                misses < PATIENCE && replay.loss() > 0 && !context.isOver().getAsBoolean(); ) {
            Optional<Genome> repaired = repairedOnce(replay, random);
            replay = repaired.isPresent() ? simplified(repaired.get()) : replay;
            Individual current = score(replay);
            misses = current.beats(best) ? 0 : misses + 1;
            best = current.beats(best) ? current : best;
        }
        return best;
    }

    Optional<Genome> repairedOnce(Replay failing, SplittableRandom random) {
        return Repair.of(failing, earlyFailure(failing, random), context, random);
    }

    /** Tries each way to make each location simpler, and keeps those that pay. */
    Individual pruned(Genome start, SplittableRandom random) {
        Replay replay = simplified(start);
        for (int index = replay.genome().size() - 1;
                index >= 0 && !context.isOver().getAsBoolean(); ) {
            Optional<Genome> pruned = new Pruning(replay, context, random).paying(index);
            replay = pruned.isPresent() ? Replay.ofAll(pruned.get(), training) : replay;
            index -= pruned.isPresent() ? 0 : 1;
        }
        return score(simplified(replay.genome()));
    }

    private Individual score(Replay replay) {
        return new Individual(
                replay.genome(), replay.loss(), context.complexity().of(replay.genome()));
    }

    private Replay simplified(Genome genome) {
        Replay replay = Replay.ofAll(genome, training);
        Genome simple = Simplification.of(replay, context);
        return simple.equals(genome) ? replay : Replay.ofAll(simple, training);
    }

    /** A trace that fails early has few edges to blame. */
    private int earlyFailure(Replay replay, SplittableRandom random) {
        int chosen = -1;
        double earliest = Double.MAX_VALUE;
        for (int trace = 0; trace < training.size(); trace++) {
            if (replay.fails(trace)) {
                double lateness = (1 + replay.explained(trace)) * (0.3 + random.nextDouble());
                chosen = lateness < earliest ? trace : chosen;
                earliest = Math.min(earliest, lateness);
            }
        }
        return chosen;
    }
}
