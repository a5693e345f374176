package dev.surmise.testgen.internal.inputs;

import dev.surmise.api.GeneratedInput;
import dev.surmise.api.InputContext;
import dev.surmise.api.InputGenerator;
import java.util.Objects;
import java.util.function.Function;

/**
 * Arrays with a structure. A mutation changes the free numbers and works the array out again, so it keeps the structure
 * whatever that is. It seldom changes the shape, which has to fit the other arguments.
 */
record Shaped<T>(
        String name, Class<T> type, Numbers numbers, Function<InputContext, int[]> shape, Function<Cells, T> structure)
        implements InputGenerator<T> {
    private static final int TRIES = 4;

    static int size(InputContext context) {
        return Math.max(1, context.size());
    }

    @Override
    public GeneratedInput<T> generate(InputContext context) {
        return new Input<>(this, Cells.draw(shape.apply(context), numbers, context.random()));
    }

    private record Input<T>(Shaped<T> kind, Cells cells) implements GeneratedInput<T> {
        @Override
        public T value() {
            return kind.structure.apply(cells);
        }

        @Override
        public Input<T> mutate(InputContext context) {
            T before = value();
            for (int left = context.random().nextInt(12) == 0 ? 0 : TRIES; left > 0; left--) {
                Input<T> varied = new Input<>(kind, cells.varied(kind.numbers, context));
                if (!Objects.deepEquals(before, varied.value())) {
                    return varied;
                }
            }
            return new Input<>(kind, cells.resized(kind.shape.apply(context), kind.numbers, context.random()));
        }
    }
}
