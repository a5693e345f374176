package dev.surmise.contracts.internal.evolving;

import java.util.BitSet;
import java.util.function.LongBinaryOperator;

/** Sets of rows, as words of equal length. */
final class Bits {
    private Bits() {}

    static long[] all(int rows) {
        BitSet set = new BitSet();
        set.set(0, rows);
        return set.toLongArray();
    }

    static long[] and(long[] one, long[] other) {
        return combine(one, other, (a, b) -> a & b);
    }

    static long[] or(long[] one, long[] other) {
        return combine(one, other, (a, b) -> a | b);
    }

    static long[] without(long[] one, long[] other) {
        return combine(one, other, (a, b) -> a & ~b);
    }

    static int count(long[] set) {
        return common(set, set);
    }

    static int common(long[] one, long[] other) {
        int count = 0;
        for (int i = 0; i < one.length; i++) {
            count += Long.bitCount(one[i] & other[i]);
        }
        return count;
    }

    private static long[] combine(long[] one, long[] other, LongBinaryOperator operator) {
        long[] result = new long[one.length];
        for (int i = 0; i < one.length; i++) {
            result[i] = operator.applyAsLong(one[i], other[i]);
        }
        return result;
    }
}
