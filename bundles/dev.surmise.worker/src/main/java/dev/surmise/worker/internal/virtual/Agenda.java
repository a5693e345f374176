package dev.surmise.worker.internal.virtual;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What is to happen on virtual time: by time, and then in the order in which it was planned. */
final class Agenda {
    static final long NEVER = Long.MAX_VALUE;

    private final Queue<Task> tasks = new PriorityQueue<>(Agenda::compare);
    private final List<Waiter> waiters = new ArrayList<>();
    private long planned;

    sealed interface Entry {
        long due();

        long order();
    }

    record Task(long due, long order, Runnable action) implements Entry {}

    /** A strand that goes on when it is ready, or else when it is due. */
    record Waiter(long due, long order, Strand strand, BooleanSupplier ready) implements Entry {}

    void add(long due, Runnable action) {
        tasks.add(new Task(due, planned++, action));
    }

    void add(long due, Strand strand, BooleanSupplier ready) {
        waiters.add(new Waiter(due, planned++, strand, ready));
    }

    /** The next entry. A waiter that is ready comes first, and is due now. */
    @Nullable
    Entry next(long now) {
        Entry first = tasks.peek();
        for (Waiter waiter : waiters) {
            if (waiter.ready().getAsBoolean()) {
                return new Waiter(now, waiter.order(), waiter.strand(), waiter.ready());
            }
            if (first == null || compare(waiter, first) < 0) {
                first = waiter;
            }
        }
        return first;
    }

    void remove(Entry entry) {
        if (entry instanceof Task) {
            tasks.remove(entry);
        } else {
            waiters.removeIf(waiter -> waiter.order() == entry.order());
        }
    }

    List<Waiter> waiters() {
        return List.copyOf(waiters);
    }

    void dropTasks() {
        tasks.clear();
    }

    private static int compare(Entry a, Entry b) {
        return a.due() != b.due() ? Long.compare(a.due(), b.due()) : Long.compare(a.order(), b.order());
    }
}
