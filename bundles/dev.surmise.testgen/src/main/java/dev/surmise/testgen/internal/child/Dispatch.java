package dev.surmise.testgen.internal.child;

import dev.surmise.testgen.TestProgress;
import dev.surmise.testgen.internal.findings.Journal;
import dev.surmise.testgen.internal.isolation.Status;
import dev.surmise.testgen.internal.model.TestCase;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** What the thread that answers the parent and the thread of the job tell each other. */
final class Dispatch {
    volatile Status.Phase phase = Status.Phase.LOADING;
    volatile TestProgress progress = new TestProgress(0, 0, 0, 0);
    volatile String activity = "";
    volatile boolean stopping;

    /** On the clock of {@link System#nanoTime}. */
    volatile long writtenBy;

    private final Queue<TestCase> unwritten = new ConcurrentLinkedQueue<>();

    void archive(TestCase test) {
        unwritten.add(test);
    }

    /** The answering thread has time for this. Only where a native crash may come must the job's do it at once. */
    synchronized void writeArchived(Journal journal) {
        for (TestCase test = unwritten.poll(); test != null; test = unwritten.poll()) {
            journal.archived(test);
        }
    }
}
