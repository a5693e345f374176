package dev.surmise.testgen.internal.inputs;

import dev.surmise.api.InputContext;
import dev.surmise.api.InputGenerator;
import java.util.List;
import java.util.stream.Stream;

/** Tables, whose rows are observations. */
final class Tables {
    private Tables() {}

    static List<InputGenerator<?>> all() {
        return List.of(
                new TextTables(),
                Matrices.of("observations", Numbers.SMALL, Tables::tall, Cells::matrix),
                Matrices.of(
                        "series",
                        Numbers.SMALL,
                        Tables::tall,
                        cells -> cells.matrix((row, column) -> column == 0 ? row + 1 : cells.at(row, column))),
                new Shaped<>(
                        "long count table",
                        long[][].class,
                        Numbers.COUNTS,
                        Matrices::either,
                        cells -> Stream.of(cells.matrix()).map(Vectors::longs).toArray(long[][]::new)),
                ints("int count table", Numbers.COUNTS),
                ints("int matrix", Numbers.WHOLE));
    }

    private static Shaped<int[][]> ints(String name, Numbers numbers) {
        return new Shaped<>(
                name,
                int[][].class,
                numbers,
                Matrices::either,
                cells -> Stream.of(cells.matrix()).map(Vectors::ints).toArray(int[][]::new));
    }

    /** A model can only be fitted to more rows than columns. */
    private static int[] tall(InputContext context) {
        int rows = Shaped.size(context);
        return new int[] {rows, 1 + context.random().nextInt(Math.max(1, Math.min(4, rows - 1)))};
    }
}
