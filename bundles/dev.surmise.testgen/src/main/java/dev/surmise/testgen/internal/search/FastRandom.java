package dev.surmise.testgen.internal.search;

import java.util.Random;
import java.util.SplittableRandom;

/** A {@link Random}, as plug-ins expect, without its atomic updates. */
public final class FastRandom extends Random {
    private static final long serialVersionUID = 1L;

    private final transient SplittableRandom source;

    public FastRandom(long seed) {
        source = new SplittableRandom(seed);
    }

    @Override
    protected int next(int bits) {
        return source.nextInt() >>> (Integer.SIZE - bits);
    }
}
