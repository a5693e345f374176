package dev.surmise.worker.internal.virtual;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The threads of one virtual executor: how many are taken, and by whom. */
final class Workers {
    private final Queue<Runnable> backlog;
    private final Consumer<Runnable> runner;
    private final List<Thread> running = new ArrayList<>();
    private int taken;

    Workers(Queue<Runnable> backlog, Consumer<Runnable> runner) {
        this.backlog = backlog;
        this.runner = runner;
    }

    int taken() {
        return taken;
    }

    void take() {
        taken++;
    }

    /** Runs the task and then the backlog, and gives up the thread that was taken for it. */
    void work(@Nullable Runnable first) {
        running.add(Thread.currentThread());
        try {
            for (Runnable task = first == null ? backlog.poll() : first; task != null; task = backlog.poll()) {
                try {
                    runner.accept(task);
                } catch (RuntimeException thrown) {
                    Failures.uncaught(thrown);
                }
                Thread.interrupted();
            }
        } finally {
            running.remove(Thread.currentThread());
            taken--;
        }
    }

    void interrupt() {
        running.forEach(Thread::interrupt);
    }

    /** Forgets the test that has ended. */
    void clear() {
        backlog.clear();
        taken = 0;
    }
}
