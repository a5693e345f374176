package dev.surmise.testgen.internal.values;

import java.lang.constant.Constable;
import java.util.List;
import java.util.Random;

/** Makes and varies primitives: mostly small ones, those that the code mentions, and the extremes. */
public final class Numbers {
    private static final long[] EXTREME = {
        Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE, Short.MAX_VALUE, Byte.MIN_VALUE
    };
    private static final double[] ODD = {
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        -0.0,
        Double.MAX_VALUE,
        Double.MIN_VALUE,
        1e-20,
        1e20,
        1e-200,
        1e200,
        0.1,
        Math.PI
    };
    private static final String CHARACTERS = "abcxyzABCXYZ0123456789 .,-+_/:;=\"'\\(){}[]<>#*%@\n\t\r\0\u00e9\u4e2d";

    private final Random random;
    private final List<Number> mentioned;

    public Numbers(Random random, List<Number> mentioned) {
        this.random = random;
        this.mentioned = mentioned;
    }

    /** Takes a boxed type. */
    Constable fresh(Class<?> type) {
        if (type == Boolean.class) {
            return random.nextBoolean();
        } else if (type == Character.class) {
            return character();
        }
        return as(type, isDecimal(type) ? (Number) decimal() : (Number) whole(type));
    }

    /** A small number that is not negative, for a size or an index. */
    Constable small(Class<?> type) {
        return Number.class.isAssignableFrom(type) ? as(type, random.nextInt(13)) : fresh(type);
    }

    char character() {
        if (random.nextBoolean() && mention() instanceof Long code && code >= 0 && code <= Character.MAX_VALUE) {
            return (char) (long) code;
        }
        return CHARACTERS.charAt(random.nextInt(CHARACTERS.length()));
    }

    long whole(Class<?> type) {
        return switch (random.nextInt(12)) {
            case 0 ->
                EXTREME[random.nextInt(type == Long.class ? EXTREME.length : 2)]
                        + (random.nextInt(4) == 0 ? sign() : 0);
            case 1 -> mention().longValue() + random.nextInt(3) - 1;
            case 2 -> sign() * (1L << random.nextInt(type == Long.class ? Long.SIZE : Integer.SIZE));
            case 3 ->
                random.nextLong()
                        >> (type == Long.class
                                ? random.nextInt(Long.SIZE)
                                : Integer.SIZE + random.nextInt(Integer.SIZE));
            case 4 -> -random.nextInt(10);
            case 5 -> random.nextInt(100);
            default -> random.nextInt(5);
        };
    }

    double decimal() {
        return switch (random.nextInt(12)) {
            case 0, 1 -> ODD[random.nextInt(ODD.length)] * (random.nextInt(4) == 0 ? -1 : 1);
            case 2 -> mention().doubleValue();
            case 3 -> (double) whole(Long.class);
            case 4, 5, 6 -> (random.nextInt(80) - 30) / 4.0;
            default -> random.nextInt(9) - 3;
        };
    }

    /**
     * A value near another.
     *
     * @param distance how far the test is from the goal in view, which is often just the step to take
     */
    Constable vary(Constable value, double distance) {
        if (value instanceof Boolean truth) {
            return !truth;
        } else if (random.nextInt(4) == 0) {
            return fresh(value.getClass());
        }
        double step = distance > 0 && random.nextInt(3) == 0
                ? distance + random.nextInt(2)
                : Math.pow(2, random.nextInt(1 + random.nextInt(1 + random.nextInt(Integer.SIZE))));
        if (value instanceof Character letter) {
            return (char) (letter + sign() * (int) step);
        }
        Number number = (Number) value;
        if (isDecimal(value.getClass())) {
            double old = number.doubleValue();
            return as(
                    value.getClass(),
                    switch (random.nextInt(6)) {
                        case 0 -> -old;
                        case 1 -> old * Math.pow(10, sign() * random.nextInt(1 + random.nextInt(20)));
                        case 2 -> old + sign() / step;
                        case 3 -> random.nextBoolean() ? Math.rint(old) : old * 2;
                        default -> old + sign() * step;
                    });
        }
        long old = number.longValue();
        return as(
                value.getClass(),
                switch (random.nextInt(8)) {
                    case 0 -> -old;
                    case 1 -> old / 2;
                    case 2 -> old * 2;
                    default -> old + sign() * (long) step;
                });
    }

    /** A number as a value of a boxed type other than Boolean. */
    public static Constable as(Class<?> type, Number number) {
        if (type == Integer.class) {
            return number.intValue();
        } else if (type == Double.class) {
            return number.doubleValue();
        } else if (type == Long.class) {
            return number.longValue();
        } else if (type == Float.class) {
            return number.floatValue();
        } else if (type == Short.class) {
            return number.shortValue();
        } else if (type == Byte.class) {
            return number.byteValue();
        }
        return (char) number.intValue();
    }

    private static boolean isDecimal(Class<?> type) {
        return type == Double.class || type == Float.class;
    }

    private Number mention() {
        return mentioned.isEmpty() ? (Number) 0L : mentioned.get(random.nextInt(mentioned.size()));
    }

    private int sign() {
        return random.nextBoolean() ? 1 : -1;
    }
}
