package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.folding.Folding;
import dev.surmise.traces.internal.folding.Hypothesis;
import dev.surmise.traces.internal.folding.Scoring;
import dev.surmise.traces.internal.scoring.Shape;
import dev.surmise.traces.internal.tree.PrefixTree;
import java.util.BitSet;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/** Simulated annealing whose move is to ruin a part of the machine and rebuild it. It serves one thread at a time. */
final class Annealer {
    private static final double HOT = 3;
    private static final double COLD = 0.7;
    /** A rebuilding that needs more new states than this has lost its way. */
    private static final int GROWTH = 6;

    private static final double SAME = 1e-7;

    private final Folding folding;
    private final Rebuilder rebuilder;
    private final Watch watch;

    Annealer(PrefixTree tree, Scoring scoring, Method method, Watch watch) {
        folding = new Folding(tree, scoring);
        rebuilder = method.rebuilder(folding);
        this.watch = watch;
    }

    /** Completes a machine that may have been made for other traces, so that it agrees with these. */
    Optional<Scored> adapt(Hypothesis machine, long steps, SplittableRandom random, BooleanSupplier late) {
        long begun = folding.steps();
        BooleanSupplier giveUp = () -> folding.steps() - begun > steps || late.getAsBoolean();
        return folding.adapt(machine, giveUp)
                        && rebuilder.complete(folding.loaded(), Ruin.of(new BitSet()), random, giveUp)
                ? Optional.of(scored())
                : Optional.empty();
    }

    Scored score(Hypothesis machine) {
        folding.load(machine);
        return scored();
    }

    /** Cools down once, over so many steps, and returns the best machine on the way if it beats the start, or else the last. */
    Scored anneal(Scored start, long steps, SplittableRandom random) {
        folding.load(start.machine());
        long begun = folding.steps();
        Scored current = start;
        Scored best = start;
        while (folding.steps() - begun < steps && current.machine().links() > 0 && !watch.isOver()) {
            double temperature = HOT * Math.pow(COLD / HOT, (double) (folding.steps() - begun) / steps);
            Scored next = move(current, random);
            double gain = next.score() - current.score();
            if (Math.abs(gain) > SAME && gain > temperature * Math.log(random.nextDouble())) {
                current = next;
                best = best.orBetter(next);
                folding.load(next.machine());
            } else {
                folding.restore();
            }
        }
        return best.score() > start.score() ? best : current;
    }

    private Scored move(Scored current, SplittableRandom random) {
        Hypothesis machine = current.machine();
        Ruin ruin = Ruin.random(machine, random);
        folding.cut(ruin.cut(), ruin.thorough());
        int most = machine.states() + folding.emptyStates() + GROWTH;
        return rebuilder.complete(machine, ruin, random, () -> folding.states() > most || watch.isOver())
                ? scored()
                : current;
    }

    private Scored scored() {
        watch.countMachine();
        Folding.Result result = folding.result();
        return new Scored(result.machine(), result.likelihood() + Shape.of(result.machine()));
    }
}
