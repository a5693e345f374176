package dev.surmise.worker.internal.virtual;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Takes the place of {@link ThreadPoolExecutor}, with its rules for sizes, queue and rejection. */
public class VirtualPool extends ThreadPoolExecutor {
    private final Workers workers;
    private final Runnable clear;

    public VirtualPool(int core, int most, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue) {
        this(core, most, keepAlive, unit, queue, new AbortPolicy());
    }

    public VirtualPool(
            int core, int most, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory) {
        this(core, most, keepAlive, unit, queue, factory, new AbortPolicy());
    }

    public VirtualPool(
            int core,
            int most,
            long keepAlive,
            TimeUnit unit,
            BlockingQueue<Runnable> queue,
            RejectedExecutionHandler handler) {
        this(core, most, keepAlive, unit, queue, Executors.defaultThreadFactory(), handler);
    }

    @SuppressWarnings("this-escape") // The workers call back only once there are tasks.
    public VirtualPool(
            int core,
            int most,
            long keepAlive,
            TimeUnit unit,
            BlockingQueue<Runnable> queue,
            ThreadFactory factory,
            RejectedExecutionHandler handler) {
        super(core, most, keepAlive, unit, queue, factory, handler);
        workers = new Workers(queue, this::runWithHooks);
        clear = workers::clear;
    }

    @Override
    public void execute(Runnable task) {
        Objects.requireNonNull(task);
        if (isShutdown()) {
            getRejectedExecutionHandler().rejectedExecution(task, this);
        } else if (workers.taken() < getCorePoolSize()) {
            startWorker(task);
        } else if (getQueue().offer(task)) {
            if (workers.taken() == 0) {
                startWorker(null);
            }
        } else if (workers.taken() < getMaximumPoolSize()) {
            startWorker(task);
        } else {
            getRejectedExecutionHandler().rejectedExecution(task, this);
        }
    }

    @Override
    protected <T> RunnableFuture<T> newTaskFor(Callable<T> callable) {
        return new VirtualFuture<>(callable);
    }

    @Override
    protected <T> RunnableFuture<T> newTaskFor(Runnable task, T result) {
        return new VirtualFuture<>(Executors.callable(task, result));
    }

    @Override
    public boolean prestartCoreThread() {
        return false;
    }

    @Override
    public int prestartAllCoreThreads() {
        return 0;
    }

    @Override
    public int getActiveCount() {
        return workers.taken();
    }

    @Override
    public List<Runnable> shutdownNow() {
        workers.interrupt();
        return super.shutdownNow();
    }

    @Override
    public boolean isTerminated() {
        return isShutdown() && workers.taken() == 0;
    }

    @Override
    public boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
        return Waiting.until(this::isTerminated, unit.toNanos(time));
    }

    private void startWorker(@Nullable Runnable first) {
        Pools.after(0, NANOSECONDS, () -> workers.work(first));
        workers.take();
        Timeline.INSTANCE.beforeNextTest(clear);
    }

    private void runWithHooks(Runnable task) {
        beforeExecute(Thread.currentThread(), task);
        try {
            task.run();
        } catch (RuntimeException thrown) {
            afterExecute(task, thrown);
            throw thrown;
        }
        afterExecute(task, null);
    }
}
