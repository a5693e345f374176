package dev.surmise.testgen.internal.inputs;

import dev.surmise.api.InputContext;
import dev.surmise.api.InputGenerator;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Matrices, each with the call's size as its number of rows or columns. */
final class Matrices {
    /** The cosines and sines of angles that have short ones. */
    private static final double[][] ANGLES = {
        {0.6, 0.8}, {0, 1}, {-1, 0}, {0.8, -0.6}, {-0.6, 0.8}, {1, 0}, {-0.8, -0.6}, {0.28, 0.96}
    };

    private static final double[] SCALES = {1, 1e-12, 1e8, 1e-4, 1e15, 1e-20, 1e3};

    private Matrices() {}

    static List<InputGenerator<?>> all() {
        return List.of(
                of("square matrix", Numbers.ANY, Matrices::square, Cells::matrix),
                of("rectangular matrix", Numbers.ANY, Matrices::rectangular, Cells::matrix),
                square("symmetric matrix", cells -> (row, column) -> symmetric(cells, row, column)),
                square("positive definite matrix", cells -> (row, column) -> definite(cells, row, column)),
                square("diagonal matrix", cells -> (row, column) -> row == column ? cells.at(row) : 0),
                square("upper triangular matrix", cells -> (row, column) -> row <= column ? cells.at(row, column) : 0),
                square("lower triangular matrix", cells -> (row, column) -> row >= column ? cells.at(row, column) : 0),
                square(
                        "tridiagonal matrix",
                        cells -> (row, column) -> Math.abs(row - column) > 1
                                ? 0
                                : cells.choice(0, 2) == 0 ? symmetric(cells, row, column) : cells.at(row, column)),
                square("singular matrix", cells -> (row, column) -> singular(cells, row, column)),
                square("identity matrix", cells -> (row, column) -> row == column ? 1 : 0),
                square("permutation matrix", Matrices::permutation),
                of("rotation matrix", Numbers.WHOLE, Matrices::square, Matrices::rotation),
                square(
                        "badly scaled matrix",
                        cells -> (row, column) ->
                                scaled(cells.at(row, column), SCALES[cells.choice(row, SCALES.length)])),
                of(
                        "stochastic matrix",
                        Numbers.COUNTS,
                        Matrices::square,
                        cells -> Stream.of(cells.matrix())
                                .map(Vectors::probabilities)
                                .toArray(double[][]::new)),
                of("zero matrix", Numbers.SMALL, Matrices::either, cells -> cells.matrix((row, column) -> 0)),
                of("matrix with repeated rows", Numbers.SMALL, Matrices::either, Matrices::repeated),
                of("ragged matrix", Numbers.SMALL, Matrices::rectangular, Matrices::ragged),
                of(
                        "empty matrix",
                        Numbers.SMALL,
                        context -> new int[] {context.random().nextBoolean() ? 0 : Shaped.size(context), 0},
                        Cells::matrix));
    }

    private static Shaped<double[][]> square(String name, Function<Cells, Cells.Entry> entries) {
        return of(name, Numbers.SMALL, Matrices::square, cells -> cells.matrix(entries.apply(cells)));
    }

    private static int[] square(InputContext context) {
        int size = Shaped.size(context);
        return new int[] {size, size};
    }

    static Shaped<double[][]> of(
            String name, Numbers numbers, Function<InputContext, int[]> shape, Function<Cells, double[][]> structure) {
        return new Shaped<>(name, double[][].class, numbers, shape, structure);
    }

    private static int[] rectangular(InputContext context) {
        int size = Shaped.size(context);
        int other = Chance.few(context.random(), 4, 12);
        other += other >= size ? 1 : 0;
        return context.random().nextInt(3) == 0 ? new int[] {other, size} : new int[] {size, other};
    }

    static int[] either(InputContext context) {
        return context.random().nextBoolean() ? square(context) : rectangular(context);
    }

    private static double symmetric(Cells cells, int row, int column) {
        return cells.at(Math.min(row, column), Math.max(row, column));
    }

    /** Symmetric, with a diagonal that outweighs the rest of its row. */
    private static double definite(Cells cells, int row, int column) {
        if (row != column) {
            return symmetric(cells, row, column);
        }
        double sum = Vectors.positive(cells.at(row, row));
        for (int other = 0; other < cells.length(1); other++) {
            sum += other == row ? 0 : Math.abs(symmetric(cells, row, other));
        }
        return sum;
    }

    /** One row is the sum of the others, or twice the next. */
    private static double singular(Cells cells, int row, int column) {
        int size = cells.length(0);
        if (row != cells.choice(0, size)) {
            return cells.at(row, column);
        }
        if (size > 1 && cells.choice(1, 2) == 0) {
            return 2 * cells.at((row + 1) % size, column);
        }
        double sum = 0;
        for (int other = 0; other < size; other++) {
            sum += other == row ? 0 : cells.at(other, column);
        }
        return sum;
    }

    private static Cells.Entry permutation(Cells cells) {
        int[] order = cells.permutation();
        return (row, column) -> order[row] == column ? 1 : 0;
    }

    /** Up to three turns, each in the plane of two axes. */
    private static double[][] rotation(Cells cells) {
        int size = cells.length(0);
        double[][] matrix = cells.matrix((row, column) -> row == column ? 1 : 0);
        for (int turn = size < 2 ? 0 : 1 + cells.choice(0, 3); turn > 0; turn--) {
            double[] angle = ANGLES[cells.choice(2 * turn, ANGLES.length)];
            int axis = cells.choice(2 * turn + 1, size);
            for (double[] row : matrix) {
                double x = row[axis];
                double y = row[(axis + 1) % size];
                row[axis] = Math.round((angle[0] * x - angle[1] * y) * 1e6) / 1e6;
                row[(axis + 1) % size] = Math.round((angle[1] * x + angle[0] * y) * 1e6) / 1e6;
            }
        }
        return matrix;
    }

    /** A power of ten below 1 is inexact, and would leave a long tail of digits. */
    private static double scaled(double number, double scale) {
        return scale >= 1 ? number * scale : number / Math.rint(1 / scale);
    }

    private static double[][] repeated(Cells cells) {
        int distinct = 1 + cells.choice(0, Math.max(1, cells.length(0) - 1));
        return cells.matrix((row, column) -> cells.at(row % distinct, column));
    }

    /** One row is shorter or longer than the others. */
    private static double[][] ragged(Cells cells) {
        double[][] even = cells.matrix();
        double[][] matrix = even.length > 1 ? even : new double[][] {even[0], even[0].clone()};
        int row = cells.choice(0, matrix.length);
        int length = cells.choice(1, cells.length(1) + 1);
        matrix[row] = Arrays.copyOf(matrix[row], length == cells.length(1) ? length + 1 : length);
        return matrix;
    }
}
