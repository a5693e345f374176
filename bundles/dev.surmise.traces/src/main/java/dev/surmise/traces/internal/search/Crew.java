package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.folding.Scoring;
import dev.surmise.traces.internal.tree.PrefixTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;

/** Runs jobs on annealers for one tree and method. They are large, so there is one for each thread, not each job. */
final class Crew {
    private final ForkJoinPool threads;
    private final Supplier<Annealer> hire;
    private final Queue<Annealer> idle = new ConcurrentLinkedQueue<>();

    /** It gets its own random stream, so the number of threads does not change the result. */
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
        List<ForkJoinTask<R>> tasks = new ArrayList<>();
        for (T input : inputs) {
            SplittableRandom own = random.split();
            tasks.add(threads.submit(() -> {
                Annealer annealer = Objects.requireNonNullElseGet(idle.poll(), hire);
                R result = job.run(annealer, input, own);
                idle.add(annealer);
                return result;
            }));
        }
        return tasks.stream().map(ForkJoinTask::join).toList();
    }
}
