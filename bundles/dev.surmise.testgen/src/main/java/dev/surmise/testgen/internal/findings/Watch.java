package dev.surmise.testgen.internal.findings;

import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.guard.Frames;
import dev.surmise.testgen.internal.guard.Policy;
import dev.surmise.testgen.internal.guard.Strays;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.runtime.Abort;
import dev.surmise.testgen.internal.runtime.Meter;
import dev.surmise.testgen.internal.runtime.Probes;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sees each call of a test start and end, and stops one that stalls where no steps are counted. It counts its own ticks
 * and the thread's processor time, so that a busy machine or a closed laptop does not look like a hang.
 */
public final class Watch implements Executor.Watcher {
    public static final Duration TICK = Duration.ofMillis(10);
    static final String WAITS = "It waits for ever.";
    private static final Duration USUAL = Duration.ofMillis(300);
    private static final Duration FOR_INITIALIZERS = Duration.ofSeconds(4);
    /** How long after the abort the thread is stopped by force, and when it is given up. */
    private static final Duration FORCE = Duration.ofMillis(50);

    private static final Duration HOPELESS = Duration.ofSeconds(1);

    /** How many ticks the calls of one operation may sleep through. */
    private static final int MOST_NAPS = 100;

    private final BlackBox blackBox;
    private final Journal journal;
    private final Strays strays;
    private final Policy policy;
    private final List<Value.Call> steps = new ArrayList<>();
    /** Odd while a call runs. */
    private final AtomicInteger calls = new AtomicInteger();

    private Set<Member> deadly = Set.of();
    private Thread runner = Thread.currentThread();
    private volatile Duration patience = USUAL;
    private volatile boolean hurried;
    private volatile @Nullable Abort lastAbort;

    private final Map<Operation, Integer> naps = new HashMap<>();
    private final Queue<Operation> sleepers = new ConcurrentLinkedQueue<>();
    private @Nullable Operation current;
    private int seen;
    private int ticks;
    private long processorTime;
    private Duration stalled = Duration.ZERO;
    private @Nullable Duration abortedAt;

    public Watch(BlackBox blackBox, Journal journal, Strays strays, Policy policy) {
        this.blackBox = blackBox;
        this.journal = journal;
        this.strays = strays;
        this.policy = policy;
    }

    @Override
    public void before(Value.Call step, int index) {
        if (index == 0) {
            strays.sweep();
            policy.tidy();
        }
        if (steps.size() > index) {
            steps.subList(index, steps.size()).clear();
        }
        steps.add(step);
        current = step.operation();
        if (!deadly.isEmpty() && deadly.contains(step.operation().member())) {
            Probes.reset(0);
            Meter.allow(0);
            Meter.abort(Abort.Kind.COSTLY, "It may crash the JVM.");
        }
        blackBox.running(steps);
        enter();
    }

    /** Watches what this thread does until {@link #after}. */
    public void enter() {
        runner = Thread.currentThread();
        calls.setRelease((calls.getPlain() + 2) | 1);
    }

    @Override
    public void after() {
        calls.setRelease(calls.getPlain() + 1);
        // An interrupt must not reach the next call.
        Thread.interrupted();
        strays.settle();
        blackBox.idle();
    }

    /** While the parent waits for the search to end, no call gets more than the usual time. */
    public void hurry(boolean on) {
        hurried = on;
    }

    /** Whether it is this watch that has ended a test with it. */
    boolean hasStopped(Throwable thrown) {
        return thrown.equals(lastAbort);
    }

    /** The next operation that has slept too much in all, if there is one. */
    Optional<Operation> sleeper() {
        return Optional.ofNullable(sleepers.poll());
    }

    void refuse(Set<Member> members) {
        deadly = members;
    }

    <T> T within(Duration time, Supplier<T> tests) {
        Duration before = patience;
        patience = time;
        try {
            return tests.get();
        } finally {
            patience = before;
        }
    }

    /** Called by another thread, once a {@link #TICK}. Returns false if the running call cannot be ended. */
    public boolean tick() {
        int call = calls.get();
        Operation sampled = current;
        if (call % 2 == 1
                && sampled != null
                && runner.getState() == Thread.State.TIMED_WAITING
                && naps.merge(sampled, 1, Integer::sum) % MOST_NAPS == 0) {
            sleepers.add(sampled);
        }
        if (call != seen || call % 2 == 0) {
            seen = call;
            ticks = 0;
            stalled = Duration.ZERO;
            abortedAt = null;
            return true;
        } else if (++ticks < 3) {
            // Most runs never get past here, and so never load the management classes.
            return true;
        }
        long used = ManagementFactory.getThreadMXBean().getThreadCpuTime(id(runner));
        boolean computes = runner.getState() == Thread.State.RUNNABLE;
        // A thread that waits in native code is runnable too, so a little always counts.
        stalled = stalled.plusNanos(
                computes && ticks > 3 ? Math.max(used - processorTime, TICK.toNanos() / 10) : TICK.toNanos());
        processorTime = used;
        if (abortedAt == null) {
            abortIfLate(call);
            return true;
        }
        Duration since = stalled.minus(abortedAt);
        if (since.compareTo(FORCE) > 0) {
            runner.interrupt();
            stop(call);
        }
        return since.compareTo(HOPELESS) < 0 || giveUp();
    }

    private void abortIfLate(int call) {
        if (stalled.compareTo(hurried ? USUAL : patience) < 0) {
            return;
        }
        StackTraceElement[] trace = runner.getStackTrace();
        Thread.State state = runner.getState();
        boolean loading = Frames.initializing(trace)
                || Stream.of(trace).anyMatch(frame -> frame.getMethodName().equals("loadClass"));
        if ((loading && stalled.compareTo(FOR_INITIALIZERS) < 0) || calls.get() != call) {
            return;
        }
        Abort abort = switch (state) {
            case WAITING, BLOCKED -> Meter.abort(Abort.Kind.BLOCKED, WAITS);
            case RUNNABLE -> Meter.abort(Abort.Kind.BUSY, "It does not end.");
            default -> Meter.abort(Abort.Kind.COSTLY, "It sleeps for long.");
        };
        abort.setStackTrace(trace);
        lastAbort = abort;
        abortedAt = stalled;
        runner.interrupt();
    }

    private boolean giveUp() {
        blackBox.write(List.copyOf(steps));
        journal.add(Journal.Type.STUCK, "", Meter.aborted().flatMap(Symptom::of).orElse(null));
        return false;
    }

    /** Up to Java 19 this spares the start of a new JVM. */
    private void stop(int call) {
        try {
            Method stop = Thread.class.getMethod("stop");
            if (Runtime.version().feature() < 20 && calls.get() == call) {
                stop.invoke(runner);
            }
        } catch (ReflectiveOperationException gone) {
            // Later Javas have no such method, and the thread is given up.
        }
    }

    @SuppressWarnings("deprecation") // Its successor came with Java 19.
    private static long id(Thread thread) {
        return thread.getId();
    }
}
