package dev.surmise.contracts.internal.checks;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** Numbers. Whole ones are exact, as in JML, and the others are Java's doubles. */
@SuppressWarnings("PatternMatchingInstanceof")
public final class Arithmetic {
    /** The functions of {@link Math} that {@link #math} knows. */
    public static final Map<String, DoubleUnaryOperator> FUNCTIONS = functions();

    /** Below it, no operation on two longs overflows. */
    private static final double SAFE = 1 << 30;

    private Arithmetic() {}

    public static Datum plus(Datum a, Datum b) {
        if (a.original instanceof String && b.original instanceof String) {
            return Datum.of((String) a.original + b.original);
        }
        return areSmall(a, b) ? Datum.of(a.whole + b.whole) : compute(a, b, BigInteger::add, a.real + b.real);
    }

    public static Datum minus(Datum a, Datum b) {
        return areSmall(a, b) ? Datum.of(a.whole - b.whole) : compute(a, b, BigInteger::subtract, a.real - b.real);
    }

    public static Datum times(Datum a, Datum b) {
        return areSmall(a, b) ? Datum.of(a.whole * b.whole) : compute(a, b, BigInteger::multiply, a.real * b.real);
    }

    public static Datum divide(Datum a, Datum b) {
        if (areWhole(a, b) && b.real == 0) {
            return Datum.UNDEFINED;
        }
        return areSmall(a, b) ? Datum.of(a.whole / b.whole) : compute(a, b, BigInteger::divide, a.real / b.real);
    }

    public static Datum remainder(Datum a, Datum b) {
        return areLongs(a, b) && b.whole != 0 ? Datum.of(a.whole % b.whole) : Datum.UNDEFINED;
    }

    public static Datum floorMod(Datum a, Datum b) {
        return areLongs(a, b) && b.whole != 0 ? Datum.of(Math.floorMod(a.whole, b.whole)) : Datum.UNDEFINED;
    }

    public static Datum bitAnd(Datum a, Datum b) {
        return areLongs(a, b) ? Datum.of(a.whole & b.whole) : Datum.UNDEFINED;
    }

    public static Datum bitOr(Datum a, Datum b) {
        return areLongs(a, b) ? Datum.of(a.whole | b.whole) : Datum.UNDEFINED;
    }

    public static Datum bitXor(Datum a, Datum b) {
        return areLongs(a, b) ? Datum.of(a.whole ^ b.whole) : Datum.UNDEFINED;
    }

    public static Datum min(Datum a, Datum b) {
        return areSmall(a, b) ? (a.whole < b.whole ? a : b) : compute(a, b, BigInteger::min, Math.min(a.real, b.real));
    }

    public static Datum max(Datum a, Datum b) {
        return areSmall(a, b) ? (a.whole > b.whole ? a : b) : compute(a, b, BigInteger::max, Math.max(a.real, b.real));
    }

    public static Datum negate(Datum a) {
        return a.kind == Datum.Kind.REAL ? Datum.of(-a.real) : minus(Datum.of(0), a);
    }

    public static Datum abs(Datum a) {
        return !a.isNumber() ? Datum.UNDEFINED : a.real < 0 ? negate(a) : a;
    }

    public static Datum math(Datum a, String function) {
        return a.isNumber()
                ? Datum.of(Objects.requireNonNull(FUNCTIONS.get(function)).applyAsDouble(a.real))
                : Datum.UNDEFINED;
    }

    /** To int, long, float or double. */
    public static Datum cast(Datum a, String type) {
        if (!a.isNumber()) {
            return Datum.UNDEFINED;
        } else if (type.equals("int")) {
            return Datum.of(a.kind == Datum.Kind.REAL ? (int) a.real : (int) a.whole);
        } else if (type.equals("long")) {
            return Datum.of(a.kind == Datum.Kind.REAL ? (long) a.real : a.whole);
        }
        return Datum.of(type.equals("float") ? (double) (float) a.real : a.real);
    }

    public static Datum isNan(Datum a) {
        return a.isNumber() ? Datum.of(Double.isNaN(a.real)) : Datum.UNDEFINED;
    }

    public static Datum less(Datum a, Datum b) {
        if (!a.isNumber() || !b.isNumber()) {
            return Datum.UNDEFINED;
        }
        return Datum.of(
                (areWhole(a, b) && a.real == b.real && !areSmall(a, b))
                        ? big(a).compareTo(big(b)) < 0
                        : a.real < b.real);
    }

    public static Datum atMost(Datum a, Datum b) {
        return areWhole(a, b)
                ? Logic.not(less(b, a))
                : a.isNumber() && b.isNumber() ? Datum.of(a.real <= b.real) : Datum.UNDEFINED;
    }

    public static Datum greater(Datum a, Datum b) {
        return less(b, a);
    }

    public static Datum atLeast(Datum a, Datum b) {
        return atMost(b, a);
    }

    /** Whether an index comes from the start on and before the end, in a ring. */
    public static Datum within(Datum index, Datum start, Datum end) {
        Datum fromStart = atMost(start, index);
        Datum beforeEnd = less(index, end);
        return atMost(start, end).holds() ? Logic.and(fromStart, beforeEnd) : Logic.or(fromStart, beforeEnd);
    }

    private static boolean areWhole(Datum a, Datum b) {
        return a.kind == Datum.Kind.WHOLE && b.kind == Datum.Kind.WHOLE;
    }

    private static boolean areLongs(Datum a, Datum b) {
        return areWhole(a, b) && a.original == null && b.original == null;
    }

    private static boolean areSmall(Datum a, Datum b) {
        return areWhole(a, b) && Math.abs(a.real) < SAFE && Math.abs(b.real) < SAFE;
    }

    private static Datum compute(Datum a, Datum b, BinaryOperator<BigInteger> exactly, double roughly) {
        if (areWhole(a, b)) {
            return Datum.of(exactly.apply(big(a), big(b)));
        }
        return a.isNumber() && b.isNumber() ? Datum.of(roughly) : Datum.UNDEFINED;
    }

    private static BigInteger big(Datum a) {
        return a.original == null ? BigInteger.valueOf(a.whole) : (BigInteger) a.original;
    }

    private static Map<String, DoubleUnaryOperator> functions() {
        Map<String, DoubleUnaryOperator> all = new TreeMap<>();
        all.put("floor", Math::floor);
        all.put("ceil", Math::ceil);
        all.put("rint", Math::rint);
        all.put("signum", Math::signum);
        all.put("sqrt", Math::sqrt);
        all.put("sin", Math::sin);
        all.put("cos", Math::cos);
        all.put("tan", Math::tan);
        all.put("exp", Math::exp);
        all.put("log", Math::log);
        all.put("log10", Math::log10);
        return Collections.unmodifiableMap(all);
    }
}
