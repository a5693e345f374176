package dev.surmise.benchmarks.contracts;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The numbers of one call: small, near each other, extreme, or arbitrary bits. */
final class Numbers {
    private static final double[] ODD_REALS = {
        0, Double.NaN, Double.POSITIVE_INFINITY, Double.MAX_VALUE, Double.MIN_VALUE, Double.MIN_NORMAL, Math.PI, 0.5
    };

    private final Random random;
    private final int size;
    private final List<Number> earlier = new ArrayList<>();

    /** @param size of the receiver, so that many numbers are its indexes, or -1 if it has none */
    Numbers(Random random, int size) {
        this.random = random;
        this.size = size;
    }

    /** A number that fits into so many bits. */
    long whole(int bits) {
        long drawn = size >= 0 && random.nextInt(4) > 0 ? random.nextInt(size + 3) - 1 : anyWhole(bits);
        long value = drawn << (Long.SIZE - bits) >> (Long.SIZE - bits);
        earlier.add(value);
        return value;
    }

    double real() {
        double value = switch (random.nextInt(8)) {
            case 0 -> random.nextInt(21) - 10;
            case 1 -> (random.nextInt(81) - 40) / 4.0;
            case 2 -> random.nextGaussian() * 4;
            case 3 -> random.nextGaussian() * Math.pow(10, random.nextInt(41) - 20);
            case 4 -> sign() * ODD_REALS[random.nextInt(ODD_REALS.length)];
            case 5 -> beside(sign() * Math.scalb(1.0, random.nextInt(66)));
            case 6 -> beside(anEarlier().doubleValue() + random.nextInt(3) - 1);
            default -> Double.longBitsToDouble(random.nextLong());
        };
        earlier.add(value);
        return value;
    }

    private long anyWhole(int bits) {
        long offset = random.nextInt(5) - 2L;
        return switch (random.nextInt(8)) {
            case 0, 1 -> random.nextInt(21) - 10;
            case 2 -> random.nextInt(2001) - 1000;
            case 3 -> sign() * anEarlier().longValue() + offset / 2;
            // It wraps around to the largest.
            case 4 -> (1L << (bits - 1)) + offset;
            case 5 -> sign() * (1L << random.nextInt(bits)) + offset;
            case 6 -> random.nextLong() >> random.nextInt(Long.SIZE);
            default -> random.nextLong();
        };
    }

    private Number anEarlier() {
        return earlier.isEmpty() ? Integer.valueOf(0) : earlier.get(random.nextInt(earlier.size()));
    }

    private double beside(double value) {
        return switch (random.nextInt(4)) {
            case 0 -> Math.nextUp(value);
            case 1 -> Math.nextDown(value);
            default -> value;
        };
    }

    private int sign() {
        return random.nextInt(3) == 0 ? -1 : 1;
    }
}
