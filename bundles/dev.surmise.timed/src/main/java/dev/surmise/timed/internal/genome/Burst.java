package dev.surmise.timed.internal.genome;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Outputs that follow each other with no time in between. */
public final class Burst {
    public static final Burst EMPTY = new Burst(new int[0]);

    private final int[] outputs;

    private Burst(int[] outputs) {
        this.outputs = outputs;
    }

    public static Burst of(IntStream outputs) {
        return new Burst(outputs.toArray());
    }

    public int length() {
        return outputs.length;
    }

    public int get(int index) {
        return outputs[index];
    }

    public IntStream stream() {
        return IntStream.of(outputs);
    }

    public Burst prefix(int length) {
        return new Burst(Arrays.copyOf(outputs, length));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Burst burst && Arrays.equals(outputs, burst.outputs);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(outputs);
    }
}
