package dev.surmise.worker.internal.virtual;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.BaseStream;
import java.util.stream.Stream;

/** Stands in for the JDK's ways to get an executor, and for the methods that use one unasked. */
public final class Pools {
    private static final VirtualForkJoinPool COMMON = new VirtualForkJoinPool() {
        @Override
        public void shutdown() {}
    };

    private Pools() {}

    @Replaces(ForkJoinPool.class)
    public static ForkJoinPool commonPool() {
        return COMMON;
    }

    @Replaces
    public static <T> ForkJoinTask<T> fork(ForkJoinTask<T> task) {
        return COMMON.submit(task);
    }

    @Replaces
    public static <T> Stream<T> parallelStream(Collection<T> collection) {
        return collection.stream();
    }

    @Replaces
    public static BaseStream<?, ?> parallel(BaseStream<?, ?> stream) {
        return stream;
    }

    @Replaces(CompletableFuture.class)
    public static Executor delayedExecutor(long delay, TimeUnit unit) {
        return task -> after(delay, unit, task);
    }

    @Replaces(CompletableFuture.class)
    public static Executor delayedExecutor(long delay, TimeUnit unit, Executor executor) {
        return task -> after(delay, unit, () -> executor.execute(task));
    }

    @Replaces
    public static <T> CompletableFuture<T> orTimeout(CompletableFuture<T> future, long time, TimeUnit unit) {
        after(time, unit, () -> future.completeExceptionally(new TimeoutException()));
        return future;
    }

    @Replaces
    public static <T> CompletableFuture<T> completeOnTimeout(
            CompletableFuture<T> future, T value, long time, TimeUnit unit) {
        after(time, unit, () -> future.complete(value));
        return future;
    }

    @Replaces(Executors.class)
    public static ScheduledExecutorService newScheduledThreadPool(int threads) {
        return new VirtualScheduledPool(threads);
    }

    @Replaces(Executors.class)
    public static ScheduledExecutorService newSingleThreadScheduledExecutor() {
        return new VirtualScheduledPool(1);
    }

    @Replaces(Executors.class)
    public static ExecutorService newFixedThreadPool(int threads) {
        return new VirtualPool(threads, threads, 0, NANOSECONDS, new LinkedBlockingQueue<>());
    }

    @Replaces(Executors.class)
    public static ExecutorService newSingleThreadExecutor() {
        return newFixedThreadPool(1);
    }

    @Replaces(Executors.class)
    public static ExecutorService newCachedThreadPool() {
        return new VirtualPool(0, Integer.MAX_VALUE, 1, TimeUnit.MINUTES, new SynchronousQueue<>());
    }

    @Replaces(Executors.class)
    public static ExecutorService newThreadPerTaskExecutor() {
        return newCachedThreadPool();
    }

    @Replaces(Executors.class)
    public static ExecutorService newVirtualThreadPerTaskExecutor() {
        return newCachedThreadPool();
    }

    @Replaces(Executors.class)
    public static ExecutorService newWorkStealingPool() {
        return new VirtualForkJoinPool();
    }

    @Replaces(Executors.class)
    public static ExecutorService newWorkStealingPool(int parallelism) {
        return new VirtualForkJoinPool(parallelism);
    }

    static void after(long delay, TimeUnit unit, Runnable task) {
        Timeline.INSTANCE.plan(Timeline.plus(Timeline.INSTANCE.now(), Math.max(0, unit.toNanos(delay))), task);
    }
}
