package dev.surmise.worker.internal.virtual;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Stands in for the blocking methods of {@code java.util.concurrent} whose condition can be seen from outside. */
public final class Blocking {
    private Blocking() {}

    @Replaces
    public static <T> T get(Future<T> future) throws InterruptedException, ExecutionException {
        Waiting.beforeBlocking(future::isDone);
        return future.get();
    }

    @Replaces
    public static <T> T get(Future<T> future, long time, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        if (!future.isDone() && !Waiting.until(future::isDone, unit.toNanos(time))) {
            throw new TimeoutException();
        }
        return future.get();
    }

    @Replaces
    public static <T> T join(CompletableFuture<T> future) {
        Waiting.beforeBlockingUninterruptibly(future::isDone);
        return future.join();
    }

    @Replaces
    public static <T> T join(ForkJoinTask<T> task) {
        Waiting.beforeBlockingUninterruptibly(task::isDone);
        return task.join();
    }

    @Replaces
    public static void await(CountDownLatch latch) throws InterruptedException {
        Waiting.beforeBlocking(() -> latch.getCount() == 0);
        latch.await();
    }

    @Replaces
    public static boolean await(CountDownLatch latch, long time, TimeUnit unit) throws InterruptedException {
        return Waiting.until(() -> latch.getCount() == 0, unit.toNanos(time));
    }

    @Replaces
    public static void acquire(Semaphore semaphore) throws InterruptedException {
        acquire(semaphore, 1);
    }

    @Replaces
    public static void acquire(Semaphore semaphore, int permits) throws InterruptedException {
        Waiting.beforeBlocking(() -> permits < 0 || semaphore.availablePermits() >= permits);
        semaphore.acquire(permits);
    }

    @Replaces
    public static void acquireUninterruptibly(Semaphore semaphore) {
        acquireUninterruptibly(semaphore, 1);
    }

    @Replaces
    public static void acquireUninterruptibly(Semaphore semaphore, int permits) {
        Waiting.beforeBlockingUninterruptibly(() -> permits < 0 || semaphore.availablePermits() >= permits);
        semaphore.acquireUninterruptibly(permits);
    }

    @Replaces
    public static boolean tryAcquire(Semaphore semaphore, long time, TimeUnit unit) throws InterruptedException {
        return tryAcquire(semaphore, 1, time, unit);
    }

    @Replaces
    public static boolean tryAcquire(Semaphore semaphore, int permits, long time, TimeUnit unit)
            throws InterruptedException {
        return Waiting.until(() -> semaphore.availablePermits() >= permits, unit.toNanos(time))
                && semaphore.tryAcquire(permits);
    }

    @Replaces
    @SuppressWarnings("LockNotBeforeTry") // The caller unlocks.
    public static void lock(Lock lock) {
        if (lock instanceof ReentrantLock reentrant && !reentrant.isHeldByCurrentThread()) {
            Waiting.beforeBlockingUninterruptibly(() -> !reentrant.isLocked());
        }
        lock.lock();
    }

    @Replaces
    @SuppressWarnings("LockNotBeforeTry") // The caller unlocks.
    public static void lockInterruptibly(Lock lock) throws InterruptedException {
        if (lock instanceof ReentrantLock reentrant && !reentrant.isHeldByCurrentThread()) {
            Waiting.beforeBlocking(() -> !reentrant.isLocked());
        }
        lock.lockInterruptibly();
    }

    @Replaces
    public static boolean tryLock(Lock lock, long time, TimeUnit unit) throws InterruptedException {
        if (lock.tryLock()) {
            return true;
        }
        if (lock instanceof ReentrantLock reentrant) {
            return Waiting.until(() -> !reentrant.isLocked(), unit.toNanos(time)) && lock.tryLock();
        }
        throw Failures.unsupported("waits for a lock that is no ReentrantLock");
    }

    @Replaces
    public static <T> T take(BlockingQueue<T> queue) throws InterruptedException {
        Waiting.beforeBlocking(() -> !visible(queue).isEmpty());
        return queue.take();
    }

    @Replaces
    public static <T> void put(BlockingQueue<T> queue, T element) throws InterruptedException {
        Waiting.beforeBlocking(
                () -> queue.remainingCapacity() > 0 || visible(queue).isEmpty());
        queue.put(element);
    }

    @Replaces
    public static <T> @Nullable T poll(BlockingQueue<T> queue, long time, TimeUnit unit) throws InterruptedException {
        return Waiting.until(() -> !visible(queue).isEmpty(), unit.toNanos(time)) ? queue.poll() : null;
    }

    @Replaces
    public static <T> boolean offer(BlockingQueue<T> queue, T element, long time, TimeUnit unit)
            throws InterruptedException {
        return queue.offer(element)
                || (Waiting.until(() -> visible(queue).remainingCapacity() > 0, unit.toNanos(time))
                        && queue.offer(element));
    }

    /** Here rather than in each executor, because the JDK's own version blocks for real. */
    @Replaces
    public static <T> List<Future<T>> invokeAll(ExecutorService executor, Collection<? extends Callable<T>> tasks)
            throws InterruptedException {
        return invokeAll(executor, tasks, Waiting.FOREVER, NANOSECONDS);
    }

    @Replaces
    public static <T> List<Future<T>> invokeAll(
            ExecutorService executor, Collection<? extends Callable<T>> tasks, long time, TimeUnit unit)
            throws InterruptedException {
        List<Future<T>> futures = new ArrayList<>();
        try {
            tasks.forEach(task -> futures.add(executor.submit(task)));
            Waiting.until(() -> futures.stream().allMatch(Future::isDone), unit.toNanos(time));
            return futures;
        } finally {
            futures.forEach(future -> future.cancel(true));
        }
    }

    /** Refuses the queues whose size does not tell whether a call would block. */
    private static <T> BlockingQueue<T> visible(BlockingQueue<T> queue) {
        if (queue instanceof SynchronousQueue<?> || queue instanceof DelayQueue<?>) {
            throw Failures.unsupported("waits on a " + queue.getClass().getSimpleName());
        }
        return queue;
    }
}
