package dev.surmise.worker.internal.virtual;

import dev.surmise.worker.SystemFailure.Kind;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Virtual time, as a discrete-event simulation. There is one in a JVM, because instrumented code reaches it through
 * static methods. It needs no locks: only the thread that has the turn uses it.
 */
public final class Timeline {
    public static final Timeline INSTANCE = new Timeline();

    private static final long WEEK = TimeUnit.DAYS.toNanos(7);
    private static final long YEAR = TimeUnit.DAYS.toNanos(365);
    // Nanoseconds since 1970 overflow in 2262, and libraries such as RxJava count in them.
    private static final long ORIGIN =
            TimeUnit.SECONDS.toNanos(Instant.parse("2024-01-01T00:00:00Z").getEpochSecond());
    private static final long LAST_START = ORIGIN + 100 * YEAR;
    private static final long END = ORIGIN + 230 * YEAR;

    // Work is counted, not timed, so that a test gives up at the same point on any machine.
    private static final int WORK_PER_WAIT = 200_000;
    private static final int WORK_PER_INSTANT = 1_000_000;
    private static final int WORK_OF_A_RESUME = 50;
    private static final int READS_PER_TASK = 20_000_000;
    private static final int UNWIND_ATTEMPTS = 10;

    private final Agenda agenda = new Agenda();
    private final Set<Runnable> beforeNextTest = new LinkedHashSet<>();
    private Strands strands = new Strands(ClassLoader.getPlatformClassLoader());
    private long step = 1;
    private long testStart = ORIGIN;
    private long now = ORIGIN;
    private long deadline;
    private BooleanSupplier stop = () -> true;
    private int work;
    private int workThisInstant;
    private int reads;
    private boolean unwinding;
    private boolean spoiled;

    private Timeline() {}

    /** Starts from the origin, for freshly loaded classes. */
    public void restart(ClassLoader loader) {
        strands.retire();
        strands = new Strands(loader);
        beforeNextTest.clear();
        testStart = ORIGIN;
        now = ORIGIN;
        spoiled = false;
    }

    public void tickEvery(long nanos) {
        step = nanos;
    }

    /** Whether the loaded classes can serve no further test. */
    public boolean exhausted() {
        return spoiled || now > LAST_START;
    }

    /** Jumps ahead to the next Monday at midnight: static fields see no step back, and each test the same phase. */
    public void nextTest() {
        testStart = ORIGIN + ((now - ORIGIN) / WEEK + 1) * WEEK;
        now = testStart;
        List<Runnable> actions = List.copyOf(beforeNextTest);
        beforeNextTest.clear();
        actions.forEach(Runnable::run);
    }

    /** Runs a call into the adapter until it ends or waits. */
    public void call(Runnable call) {
        reads = 0;
        strands.caller().perform(call);
    }

    public boolean callerBusy() {
        return strands.caller().busy();
    }

    /** Runs what is due until the condition holds, the limit is reached or much work is done. Returns the time taken. */
    public long advance(long limit, BooleanSupplier until) {
        if (limit > END - now) {
            throw Failures.report(Kind.ERROR, "cannot be run for more than 130 years in one test.");
        }
        long start = now;
        deadline = now + limit;
        stop = until;
        work = 0;
        workThisInstant = 0;
        for (Agenda.Entry entry = due(); entry != null; entry = due()) {
            if (entry instanceof Agenda.Waiter waiter) {
                reach(waiter, WORK_OF_A_RESUME);
                waiter.strand().proceed();
            } else {
                strands.idle().perform(this::runTasks);
            }
        }
        if (!until.getAsBoolean()) {
            now = deadline;
        }
        return now - start;
    }

    /** Aborts the call that is waiting, if there is one. */
    public void abortCall() {
        unwind(strand -> strand.equals(strands.caller()));
    }

    /** Aborts all that waits, and drops all that is planned. */
    public void endTest() {
        unwind(strand -> true);
        agenda.dropTasks();
    }

    /** Nanoseconds since 1970. */
    long now() {
        return now;
    }

    /** The same, for users' code, which may be waiting for it to change. */
    long read() {
        if (++reads > READS_PER_TASK) {
            throw Failures.unsupported("reads the clock in a busy loop");
        }
        return now;
    }

    static long plus(long time, long nanos) {
        return nanos > END - time ? Agenda.NEVER : time + nanos;
    }

    void plan(long due, Runnable action) {
        requireStrand("hands over a task");
        agenda.add(onGrid(due), action);
    }

    /** Lets others run until the condition, which must have no side effects, holds or the time has come. */
    void await(long due, BooleanSupplier ready) {
        Strand strand = requireStrand("waits");
        if (!unwinding) {
            agenda.add(onGrid(due), strand, ready);
        }
        strand.pause();
        if (unwinding) {
            throw new Abort();
        }
    }

    void beforeNextTest(Runnable action) {
        beforeNextTest.add(action);
    }

    /** Fails the system if it does the deed on a thread that Surmise does not control. */
    public static void requireControl(String deed) {
        requireStrand(deed);
    }

    /** Plans a task from the directing thread, between two tests. */
    void replan(long due, Runnable action) {
        agenda.add(onGrid(due), action);
    }

    static Strand requireStrand(String deed) {
        if (Thread.currentThread() instanceof Strand strand) {
            return strand;
        }
        throw Failures.unsupported(
                deed + " on the free-running thread \"" + Thread.currentThread().getName() + '"');
    }

    /** Runs many tasks in one turn, because a change of threads costs far more than a task. */
    private void runTasks() {
        while (due() instanceof Agenda.Task task) {
            reach(task, 1);
            task.action().run();
            Thread.interrupted();
        }
    }

    private Agenda.@Nullable Entry due() {
        if (unwinding || stop.getAsBoolean() || Failures.first().isPresent()) {
            return null;
        }
        Agenda.Entry entry = agenda.next(now);
        if (entry != null && entry.due() > now && entry.due() <= deadline && work - workThisInstant > WORK_PER_WAIT) {
            deadline = now;
        }
        return entry != null && entry.due() <= deadline ? entry : null;
    }

    private void reach(Agenda.Entry entry, int cost) {
        agenda.remove(entry);
        workThisInstant = entry.due() > now ? cost : workThisInstant + cost;
        work += cost;
        reads = 0;
        now = entry.due();
        if (workThisInstant > WORK_PER_INSTANT) {
            throw Failures.report(Kind.FLOOD, "runs tasks without end while no time passes.");
        }
    }

    /** Like a real timer, a virtual one may be late but is never early. */
    private long onGrid(long due) {
        return due == Agenda.NEVER ? due : due <= now ? now : plus(due, Math.floorMod(testStart - due, step));
    }

    private void unwind(Predicate<Strand> chosen) {
        unwinding = true;
        for (Agenda.Waiter waiter : agenda.waiters()) {
            if (chosen.test(waiter.strand())) {
                agenda.remove(waiter);
                for (int i = 0; i < UNWIND_ATTEMPTS && waiter.strand().busy(); i++) {
                    waiter.strand().proceed();
                }
                // It catches everything and waits again. It stays paused for good, perhaps holding a lock.
                spoiled |= waiter.strand().busy();
            }
        }
        unwinding = false;
    }
}
