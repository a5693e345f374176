package dev.surmise.testgen.internal.inputs;

import dev.surmise.api.InputGenerator;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;

/** Arrays of one dimension, as long as the call's size. */
final class Vectors {
    private Vectors() {}

    static List<InputGenerator<?>> all() {
        return List.of(
                doubles("vector", Numbers.ANY, Cells::vector),
                doubles("sorted vector", Numbers.SMALL, Vectors::sorted),
                doubles("increasing vector", Numbers.SMALL, Vectors::increasing),
                doubles("constant vector", Numbers.ANY, Vectors::constant),
                doubles("positive vector", Numbers.SMALL, cells -> map(cells.vector(), Vectors::positive)),
                doubles("probabilities", Numbers.COUNTS, cells -> probabilities(cells.vector())),
                ints("sorted ints", Numbers.WHOLE, Vectors::sorted),
                ints("increasing ints", Numbers.WHOLE, Vectors::increasing),
                ints("constant ints", Numbers.WHOLE, Vectors::constant),
                ints("int counts", Numbers.COUNTS, Cells::vector),
                of("permutation", int[].class, Numbers.COUNTS, Cells::permutation),
                of("long counts", long[].class, Numbers.COUNTS, cells -> longs(cells.vector())),
                of("increasing longs", long[].class, Numbers.WHOLE, cells -> longs(increasing(cells))));
    }

    private static Shaped<double[]> doubles(String name, Numbers numbers, Function<Cells, double[]> structure) {
        return of(name, double[].class, numbers, structure);
    }

    private static Shaped<int[]> ints(String name, Numbers numbers, Function<Cells, double[]> structure) {
        return of(name, int[].class, numbers, structure.andThen(Vectors::ints));
    }

    static int[] ints(double[] vector) {
        int[] whole = new int[vector.length];
        Arrays.setAll(whole, i -> (int) vector[i]);
        return whole;
    }

    static long[] longs(double[] vector) {
        long[] whole = new long[vector.length];
        Arrays.setAll(whole, i -> (long) vector[i]);
        return whole;
    }

    private static <T> Shaped<T> of(String name, Class<T> type, Numbers numbers, Function<Cells, T> structure) {
        return new Shaped<>(name, type, numbers, context -> new int[] {Shaped.size(context)}, structure);
    }

    static double positive(double number) {
        return number == 0 ? 1 : Math.abs(number);
    }

    /** Shares of 1 in proportion to some counts. They are multiples of a power of two, so their sum is exactly 1. */
    static double[] probabilities(double[] counts) {
        double units = Math.max(16, 4 * Integer.highestOneBit(counts.length));
        double total = 0;
        for (double count : counts) {
            total += count;
        }
        double[] shares = new double[counts.length];
        double counted = 0;
        double given = 0;
        for (int i = 0; i < counts.length; i++) {
            counted += counts[i];
            double reached = Math.rint(units * (total == 0 ? (i + 1.0) / counts.length : counted / total)) / units;
            shares[i] = reached - given;
            given = reached;
        }
        return shares;
    }

    private static double[] sorted(Cells cells) {
        double[] vector = cells.vector();
        Arrays.sort(vector);
        return vector;
    }

    private static double[] increasing(Cells cells) {
        double[] vector = cells.vector();
        Arrays.setAll(vector, i -> i == 0 ? vector[0] : vector[i - 1] + positive(vector[i]));
        return vector;
    }

    private static double[] constant(Cells cells) {
        return map(cells.vector(), unused -> cells.at(0));
    }

    private static double[] map(double[] vector, DoubleUnaryOperator change) {
        Arrays.setAll(vector, i -> change.applyAsDouble(vector[i]));
        return vector;
    }
}
