package dev.surmise.testgen;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One of several parts of a job, for machines that do not talk to each other.
 *
 * @param number from 1 to {@code count}
 */
public record Shard(int number, int count) {
    public static final Shard ALL = new Shard(1, 1);

    // A small class costs about a start of the JVM. A large one costs its time limit, however large it is.
    private static final int START_COST = 20;
    private static final int MOST_COST = 100;

    public Shard {
        if (number < 1 || number > count) {
            throw new IllegalArgumentException("There is no shard " + number + " of " + count);
        }
    }

    /** Its classes, by name. Each class, the heaviest first, goes to the shard that is the lightest so far. */
    public List<Target> select(List<Target> all) {
        long[] loads = new long[Math.min(count, all.size())];
        List<Target> mine = new ArrayList<>();
        List<Target> heaviestFirst = all.stream()
                .sorted(Comparator.comparingInt(Target::branches).reversed().thenComparing(Target::className))
                .toList();
        for (Target target : heaviestFirst) {
            int lightest = IntStream.range(0, loads.length)
                    .reduce((best, other) -> loads[other] < loads[best] ? other : best)
                    .orElseThrow();
            loads[lightest] += cost(target);
            if (lightest == number - 1) {
                mine.add(target);
            }
        }
        mine.sort(Comparator.comparing(Target::className));
        return mine;
    }

    static int cost(Target target) {
        return Math.min(START_COST + target.branches(), MOST_COST);
    }
}
