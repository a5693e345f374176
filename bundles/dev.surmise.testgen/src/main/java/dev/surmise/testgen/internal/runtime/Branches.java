package dev.surmise.testgen.internal.runtime;

import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;

import org.jspecify.annotations.Nullable;

/**
 * Branch distances, after Korel (1990). A jump has three goals in a row: it is taken, it is not, and for an ordering
 * its two sides are equal. A relation is the opcode of the jump that compares with zero.
 */
public final class Branches {
    /** For what has no measure, such as a comparison with NaN. */
    private static final double UNKNOWN = 1e300;

    /** How far apart the operands of the last comparison were, for the jump that follows it. */
    static double gap;

    private Branches() {}

    public static void jump(int left, int right, int relation, int goal) {
        if (Comparisons.isOn() && left != right) {
            Comparisons.numbers(left, right);
        }
        decide(Integer.compare(left, right), Math.abs((double) left - right), relation, goal);
    }

    /** For a jump on the result of {@code compare}, or of a method of {@link Texts}. */
    public static void jumpOnResult(int result, int relation, int goal) {
        decide(result, gap, relation, goal);
    }

    public static void jump(@Nullable Object left, @Nullable Object right, int relation, int goal) {
        decide(left == right ? 0 : 1, 1, relation, goal);
    }

    public static int compare(long left, long right) {
        if (Comparisons.isOn() && left != right) {
            Comparisons.numbers(left, right);
        }
        long difference = left - right;
        gap = (left ^ right) < 0 ? Math.abs((double) left - (double) right) : Math.abs((double) difference);
        return Long.compare(left, right);
    }

    public static int compare(float left, float right, int unordered) {
        return compare((double) left, (double) right, unordered);
    }

    public static int compare(double left, double right, int unordered) {
        if (Comparisons.isOn() && left != right) {
            Comparisons.numbers(left, right);
        }
        gap = left == right ? 0 : Math.abs(left - right) < UNKNOWN ? Math.abs(left - right) : UNKNOWN;
        return left < right ? -1 : left > right ? 1 : left == right ? 0 : unordered;
    }

    /** Called once for each key of a switch. */
    private static boolean choice(int value, int key, int goal) {
        if (value == key) {
            Probes.hit(goal);
            return true;
        }
        if (Comparisons.isOn()) {
            Comparisons.numbers(value, key);
        }
        Probes.near(goal, Math.abs((double) value - key));
        return false;
    }

    /**
     * A switch.
     *
     * @param table two characters for each key, and then one for its goal's offset from that of the default
     */
    public static void choose(int value, String table, int defaultGoal) {
        boolean found = false;
        for (int i = 0; i < table.length(); i += 3) {
            found |= choice(
                    value, table.charAt(i) << Character.SIZE | table.charAt(i + 1), defaultGoal + table.charAt(i + 2));
        }
        if (found) {
            Probes.near(defaultGoal, 1);
        } else {
            Probes.hit(defaultGoal);
        }
    }

    /** The right operand of some arithmetic, before {@link #computed}. */
    public static void operand(double value) {
        gap = value;
    }

    /** Reached where another operator would most likely have given another result. */
    public static void computed(double result, int goal) {
        if (gap != 0 && result != 0 && result != gap && Math.abs(result) < UNKNOWN) {
            Probes.hit(goal);
        }
    }

    /** Two goals: a method returns zero or false, and it returns something else. */
    public static void returned(double value, int goal) {
        Probes.hit(value == 0 ? goal : goal + 1);
    }

    public static void returned(@Nullable Object value, int goal) {
        Probes.hit(value == null || "".equals(value) ? goal : goal + 1);
    }

    private static void decide(int sign, double apart, int relation, int goal) {
        boolean taken = switch (relation) {
            case IFEQ -> sign == 0;
            case IFNE -> sign != 0;
            case IFLT -> sign < 0;
            case IFGE -> sign >= 0;
            case IFGT -> sign > 0;
            case IFLE -> sign <= 0;
            default -> throw new IllegalArgumentException("No jump: " + relation);
        };
        Probes.hit(taken ? goal : goal + 1);
        Probes.near(taken ? goal + 1 : goal, Math.max(apart, Double.MIN_NORMAL));
        if (relation >= IFLT) {
            if (sign == 0) {
                Probes.hit(goal + 2);
            } else {
                Probes.near(goal + 2, Math.max(apart, Double.MIN_NORMAL));
            }
        }
    }
}
