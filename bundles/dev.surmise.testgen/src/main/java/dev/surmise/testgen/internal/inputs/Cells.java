package dev.surmise.testgen.internal.inputs;

import dev.surmise.api.InputContext;
import java.util.Random;

/** Free numbers in a shape, from which an array with a structure is worked out. It never changes. */
final class Cells {
    private final int[] shape;
    private final double[] numbers;

    /** Works out one entry of a matrix. */
    interface Entry {
        double at(int row, int column);
    }

    private Cells(int[] shape, double[] numbers) {
        this.shape = shape;
        this.numbers = numbers;
    }

    static Cells draw(int[] shape, Numbers kind, Random random) {
        int count = 1;
        for (int length : shape) {
            count *= length;
        }
        return new Cells(shape, kind.draw(random, Math.max(1, count)));
    }

    Cells varied(Numbers kind, InputContext context) {
        double[] changed = numbers.clone();
        kind.vary(changed, context);
        return new Cells(shape, changed);
    }

    /** Another shape, which starts with the same numbers. */
    Cells resized(int[] other, Numbers kind, Random random) {
        Cells resized = draw(other, kind, random);
        System.arraycopy(numbers, 0, resized.numbers, 0, Math.min(numbers.length, resized.numbers.length));
        return resized;
    }

    int length(int dimension) {
        return shape[dimension];
    }

    /** The numbers repeat past their end. */
    double at(int index) {
        return numbers[index % numbers.length];
    }

    double at(int row, int column) {
        return numbers[row * shape[1] + column];
    }

    /** A choice among so many, which the number at an index makes. */
    int choice(int index, int bound) {
        return Math.floorMod(Math.round(at(index)) + index, bound);
    }

    double[] vector() {
        return numbers.clone();
    }

    double[][] matrix() {
        return matrix(this::at);
    }

    double[][] matrix(Entry entry) {
        double[][] matrix = new double[shape[0]][shape[1]];
        for (int row = 0; row < shape[0]; row++) {
            for (int column = 0; column < shape[1]; column++) {
                // The sum turns -0.0 into 0.0.
                matrix[row][column] = entry.at(row, column) + 0.0;
            }
        }
        return matrix;
    }

    /** The indexes of the first dimension, shuffled. */
    int[] permutation() {
        int[] order = new int[shape[0]];
        for (int i = 0; i < order.length; i++) {
            int other = choice(i, i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }
}
