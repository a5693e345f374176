package dev.surmise.testgen.internal.runtime;

import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What code with planted faults calls. At most one fault is on. The state is static and unguarded, as in {@link Probes}. */
public final class Faults {
    public static final int NONE = -1;

    /** The first few decisions tell most about the kind of a call. */
    private static final int DECISIONS = 7;

    private static int active = NONE;
    private static @Nullable BitSet infected;
    private static long path;
    private static int decisions;

    private Faults() {}

    /** Turns one fault on, or none. */
    public static void activate(int fault) {
        active = fault;
    }

    /** Notes from now on which faults would have made a difference. */
    public static void record() {
        infected = new BitSet();
        path = 0;
        decisions = 0;
    }

    /** Ends the recording, and turns all faults off. */
    public static BitSet stop() {
        BitSet seen = Objects.requireNonNullElseGet(infected, BitSet::new);
        infected = null;
        active = NONE;
        return seen;
    }

    /** A hash of the first decisions that were recorded. */
    public static long path() {
        return path;
    }

    public static boolean isOn(int fault) {
        BitSet seen = infected;
        if (seen != null) {
            seen.set(fault);
        }
        return fault == active;
    }

    /** The relation counts in the order of the JVM's jumps. The next fault moves the boundary of an ordering. */
    public static boolean jump(int left, int right, int relation, int fault) {
        boolean taken = switch (relation) {
            case 0 -> left == right;
            case 1 -> left != right;
            case 2 -> left < right;
            case 3 -> left >= right;
            case 4 -> left > right;
            default -> left <= right;
        };
        BitSet seen = infected;
        if (seen != null && decisions < DECISIONS && !seen.get(fault)) {
            decisions++;
            path = path * 1_000_003 + fault * 2L + (taken ? 1 : 0) + 1;
        }
        return taken ^ isOn(fault) ^ (relation > 1 && left == right && isOn(fault + 1));
    }

    public static boolean jump(@Nullable Object left, @Nullable Object right, int relation, int fault) {
        return jump(left == right ? 0 : 1, 0, relation, fault);
    }

    public static int nudge(int value, int fault) {
        return isOn(fault) ? value + 1 : value;
    }

    public static long nudge(long value, int fault) {
        return isOn(fault) ? value + 1 : value;
    }

    public static float nudge(float value, int fault) {
        return isOn(fault) ? value + 1 : value;
    }

    public static double nudge(double value, int fault) {
        return isOn(fault) ? value + 1 : value;
    }

    public static boolean nudge(boolean value, int fault) {
        return value ^ isOn(fault);
    }

    public static int assign(int value, int old, int fault) {
        return value != old && isOn(fault) ? old : value;
    }

    public static @Nullable Object assign(@Nullable Object value, @Nullable Object old, int fault) {
        return value != old && isOn(fault) ? old : value;
    }
}
