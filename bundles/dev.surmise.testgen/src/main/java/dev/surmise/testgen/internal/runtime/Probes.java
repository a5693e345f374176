package dev.surmise.testgen.internal.runtime;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/**
 * What instrumented code calls. It notes how near the running test comes to each goal: 0 is reached. The state is
 * static and unguarded, for speed, so one test runs at a time.
 */
@SuppressWarnings("StaticAssignmentOfThrowable") // The code under test may swallow an abort.
public final class Probes {
    /** No test has come near. */
    public static final double FAR = Double.POSITIVE_INFINITY;

    private static final int MOST_DIGITS = 5000;
    private static final int MOST_ELEMENTS = 1 << 20;
    private static final long INITIALIZER_STEPS = 1_000_000_000;
    /** The steps that were left when each running initialiser started. */
    private static final Deque<Long> SAVED = new ConcurrentLinkedDeque<>();

    private static double[] distances = new double[0];
    private static int[] hits = new int[0];
    private static int[] touched = new int[0];
    private static int count;
    private static long steps = Long.MAX_VALUE;
    private static long charged;
    private static boolean limited;
    private static volatile @Nullable Abort abort;

    private Probes() {}

    /** Forgets the last test. With {@code Long.MAX_VALUE} steps, arrays are not limited either. */
    public static void reset(int goals, long allowedSteps) {
        if (distances.length < goals) {
            distances = new double[goals];
            Arrays.fill(distances, FAR);
            hits = new int[goals];
            touched = new int[goals];
        }
        for (int i = 0; i < count; i++) {
            distances[touched[i]] = FAR;
            hits[touched[i]] = 0;
        }
        count = 0;
        SAVED.clear();
        steps = allowedSteps;
        charged = 0;
        limited = allowedSteps != Long.MAX_VALUE;
        abort = null;
    }

    /** How many goals the test has come near. */
    public static int touched() {
        return count;
    }

    public static int touched(int index) {
        return touched[index];
    }

    public static double distance(int goal) {
        return distances[goal];
    }

    public static int hits(int goal) {
        return hits[goal];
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

    public static void hit(int goal) {
        hits[goal]++;
        near(goal, 0);
    }

    static void near(int goal, double distance) {
        if (distance < distances[goal]) {
            int index = count;
            if (distances[goal] == FAR && index < touched.length) {
                touched[index] = goal;
                count = index + 1;
            }
            distances[goal] = distance;
        }
    }
}
