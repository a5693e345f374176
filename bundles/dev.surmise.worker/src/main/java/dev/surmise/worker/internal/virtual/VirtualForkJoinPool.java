package dev.surmise.worker.internal.virtual;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/** Takes the place of {@link ForkJoinPool}. It has a thread for each task, so no result depends on the machine. */
public class VirtualForkJoinPool extends ForkJoinPool {
    private int unfinished;

    public VirtualForkJoinPool() {}

    public VirtualForkJoinPool(int parallelism) {
        super(parallelism);
    }

    public VirtualForkJoinPool(
            int parallelism,
            ForkJoinWorkerThreadFactory factory,
            Thread.UncaughtExceptionHandler handler,
            boolean fifo) {
        super(parallelism, factory, handler, fifo);
    }

    @Override
    public void execute(Runnable task) {
        if (isShutdown()) {
            throw new RejectedExecutionException();
        }
        Pools.after(0, NANOSECONDS, () -> {
            try {
                task.run();
            } finally {
                unfinished--;
            }
        });
        unfinished++;
    }

    @Override
    public void execute(ForkJoinTask<?> task) {
        execute(task::quietlyInvoke);
    }

    @Override
    public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) {
        execute(task);
        return task;
    }

    @Override
    public <T> ForkJoinTask<T> submit(Callable<T> task) {
        return submit(ForkJoinTask.adapt(task));
    }

    @Override
    public <T> ForkJoinTask<T> submit(Runnable task, T result) {
        return submit(ForkJoinTask.adapt(task, result));
    }

    @Override
    public ForkJoinTask<?> submit(Runnable task) {
        return submit(ForkJoinTask.adapt(task));
    }

    @Override
    public <T> T invoke(ForkJoinTask<T> task) {
        return task.invoke();
    }

    @Override
    public boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
        return Waiting.until(() -> isShutdown() && unfinished == 0, unit.toNanos(time));
    }
}
