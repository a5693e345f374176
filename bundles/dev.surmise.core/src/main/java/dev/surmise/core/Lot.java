package dev.surmise.core;

import java.util.List;
import java.util.random.RandomGenerator;

/** Random choices. */
public final class Lot {
    private Lot() {}

    public static <T> T pick(RandomGenerator random, List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
