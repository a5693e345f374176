package dev.surmise.core.evolution;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.BiFunction;

/** Parallel work in which each task has its own random stream, so the number of threads does not change the result. */
public final class SeededTasks {
    private SeededTasks() {}

    /** The results are in the order of the inputs. */
    public static <T, R> List<R> map(
            List<T> inputs, BiFunction<T, SplittableRandom, R> task, SplittableRandom random, ForkJoinPool threads) {
        List<ForkJoinTask<R>> running = inputs.stream()
                .map(input -> {
                    SplittableRandom own = random.split();
                    return threads.submit(() -> task.apply(input, own));
                })
                .toList();
        return running.stream().map(ForkJoinTask::join).toList();
    }
}
