package dev.surmise.traces.internal;

import java.util.Arrays;

/** A list of ints without boxing, for the search's inner loops. */
public final class Ints {
    private int[] values = new int[16];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return values[index];
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    /** Removes a value, and puts the last one in its place. */
    public int take(int index) {
        int taken = values[index];
        values[index] = values[--size];
        return taken;
    }

    public void truncate(int length) {
        size = length;
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
