package dev.surmise.testgen.internal.inputs;

import dev.surmise.api.InputContext;
import dev.surmise.api.InputGenerator;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;

/** Arrays of three and four dimensions. The call's size is the first length, and small enough it is often all. */
final class Tensors {
    private static final int MOST_EVEN = 256;

    private Tensors() {}

    static List<InputGenerator<?>> all() {
        return List.of(
                of("3-tensor", double[][][].class, 3, Numbers.ANY),
                of("4-tensor", double[][][][].class, 4, Numbers.ANY),
                of("float 3-tensor", float[][][].class, 3, Numbers.SMALL),
                of("float 4-tensor", float[][][][].class, 4, Numbers.SMALL),
                of("float matrix", float[][].class, 2, Numbers.SMALL),
                of("int 3-tensor", int[][][].class, 3, Numbers.WHOLE));
    }

    private static <T> Shaped<T> of(String name, Class<T> type, int rank, Numbers numbers) {
        return new Shaped<>(
                name, type, numbers, context -> shape(context, rank), cells -> type.cast(slice(type, cells, 0, 0)));
    }

    private static int[] shape(InputContext context, int rank) {
        int size = Shaped.size(context);
        boolean even = Math.pow(size, rank) <= MOST_EVEN && context.random().nextBoolean();
        int[] shape = new int[rank];
        Arrays.setAll(shape, i -> even || i == 0 ? size : 1 + context.random().nextInt(3));
        return shape;
    }

    private static Object slice(Class<?> type, Cells cells, int dimension, int number) {
        Class<?> part = type.getComponentType();
        int length = cells.length(dimension);
        Object array = Array.newInstance(part, length);
        for (int i = 0; i < length; i++) {
            int index = number * length + i;
            if (array instanceof double[] doubles) {
                doubles[i] = cells.at(index);
            } else if (array instanceof float[] floats) {
                floats[i] = (float) cells.at(index);
            } else if (array instanceof int[] ints) {
                ints[i] = (int) cells.at(index);
            } else {
                Array.set(array, i, slice(part, cells, dimension + 1, index));
            }
        }
        return array;
    }
}
