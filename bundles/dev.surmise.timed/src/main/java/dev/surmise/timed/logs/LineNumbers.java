package dev.surmise.timed.logs;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An unmodifiable list without an object for each number, since a log has millions of lines. */
final class LineNumbers extends AbstractList<Integer> implements RandomAccess {
    private final int[] lines;

    /** Takes the array over. */
    LineNumbers(int[] lines) {
        this.lines = lines;
    }

    static List<Integer> copyOf(List<Integer> lines) {
        return lines instanceof LineNumbers
                ? lines
                : new LineNumbers(lines.stream().mapToInt(Integer::intValue).toArray());
    }

    @Override
    public Integer get(int index) {
        return lines[index];
    }

    @Override
    public int size() {
        return lines.length;
    }
}
