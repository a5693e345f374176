package dev.surmise.testgen.internal.runtime;

import java.math.BigDecimal;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** Counts the steps of the running test, and ends one that takes too many. Its state is static, as that of {@link Probes}. */
@SuppressWarnings("StaticAssignmentOfThrowable") // The code under test may swallow an abort.
public final class Meter {
    private static final int MOST_DIGITS = 5000;
    private static final int MOST_ELEMENTS = 1 << 20;
    private static final int MOST_RESERVED = 1 << 24;
    private static final long INITIALIZER_STEPS = 1_000_000_000;
    /** The steps that were left when each running initialiser started. */
    private static final Deque<Long> SAVED = new ConcurrentLinkedDeque<>();

    private static long steps = Long.MAX_VALUE;
    private static long charged;
    private static boolean limited;
    private static volatile @Nullable Abort abort;

    private Meter() {}

    /** Forgets the last test. With {@code Long.MAX_VALUE} steps, arrays are not limited either. */
    public static void allow(long allowedSteps) {
        SAVED.clear();
        steps = allowedSteps;
        charged = 0;
        limited = allowedSteps != Long.MAX_VALUE;
        abort = null;
    }

    public static long stepsLeft() {
        return steps;
    }

    public static Optional<Abort> aborted() {
        return Optional.ofNullable(abort);
    }

    /** Notes why the test ends, and gives what the caller is to throw. */
    public static Abort abort(Abort.Kind kind, String detail) {
        Abort made = new Abort(kind, detail);
        if (abort == null) {
            abort = made;
        }
        return made;
    }

    /** Called on each way into a method, and back in a loop. */
    public static void step() {
        if (--steps < 0) {
            throw abort(Abort.Kind.STEPS, "It did not end.");
        }
    }

    public static int allocate(int length) {
        if (length > MOST_ELEMENTS && limited && SAVED.isEmpty()) {
            throw abort(Abort.Kind.MEMORY, "It makes an array of " + length + " elements.");
        }
        steps -= Math.max(0, length) / Byte.SIZE;
        return length;
    }

    public static void allocate(int rows, int columns) {
        allocate((int) Math.min(Integer.MAX_VALUE, (long) Math.max(rows, 1) * Math.max(columns, 1)));
    }

    /** Room that the JDK is asked to make at once. Filling the heap with it takes as long as thousands of tests. */
    public static void reserve(int capacity) {
        if (capacity > MOST_RESERVED && limited && SAVED.isEmpty()) {
            throw abort(Abort.Kind.MEMORY, "It makes room for " + capacity + " elements.");
        }
    }

    /** The JDK counts no steps, and would work for minutes on a number with millions of digits. */
    public static void digits(int count) {
        if (Math.abs((long) count) > MOST_DIGITS && limited) {
            throw abort(Abort.Kind.COSTLY, Abort.TOO_COSTLY);
        }
    }

    public static void digits(BigDecimal number) {
        digits(number.scale());
    }

    /** Notes the work of compiling a regex, without ending the test for it. */
    public static void compiling(@Nullable String regex) {
        charged += regex == null ? 0 : regex.length();
    }

    /** Steps that the JDK is thought to have made. */
    public static long charged() {
        return charged;
    }

    /** Called as a static initialiser starts. */
    public static void initializing() {
        if (limited) {
            SAVED.push(steps);
            steps = INITIALIZER_STEPS;
        }
    }

    public static void initialized() {
        Long before = SAVED.poll();
        steps = before == null ? steps : before;
    }
}
