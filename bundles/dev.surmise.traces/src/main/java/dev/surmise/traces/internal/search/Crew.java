package dev.surmise.traces.internal.search;

import dev.surmise.core.evolution.SeededTasks;
import dev.surmise.traces.internal.folding.Scoring;
import dev.surmise.traces.internal.tree.PrefixTree;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;

/** Runs jobs on annealers for one tree and method. They are large, so there is one for each thread, not each job. */
final class Crew {
    private final ForkJoinPool threads;
    private final Supplier<Annealer> hire;
    private final Queue<Annealer> idle = new ConcurrentLinkedQueue<>();

    @FunctionalInterface
    interface Job<T, R> {
        R run(Annealer annealer, T input, SplittableRandom random);
    }

    Crew(ForkJoinPool threads, PrefixTree tree, Method method, double wrongLabel, Watch watch) {
        this.threads = threads;
        Scoring scoring = method.scoring(tree, wrongLabel);
        hire = () -> new Annealer(tree, scoring, method, watch);
    }

    <T, R> List<R> each(List<T> inputs, SplittableRandom random, Job<T, R> job) {
        return SeededTasks.map(
                inputs,
                (input, own) -> {
                    Annealer annealer = Objects.requireNonNullElseGet(idle.poll(), hire);
                    R result = job.run(annealer, input, own);
                    idle.add(annealer);
                    return result;
                },
                random,
                threads);
    }
}
