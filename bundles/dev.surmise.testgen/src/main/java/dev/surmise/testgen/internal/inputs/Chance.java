package dev.surmise.testgen.internal.inputs;

import java.util.Random;

/** Random choices. */
final class Chance {
    private Chance() {}

    /** From 1 to a small bound, and now and then to a large one. */
    static int few(Random random, int usual, int seldom) {
        return 1 + random.nextInt(random.nextInt(12) == 0 ? seldom : usual);
    }
}
