package dev.surmise.core;

/** Makes a full heap a fault of the file that has filled it. */
public final class Heap {
    /** The problem's code, by which a front end knows to say how it is given more. */
    public static final String FULL = "out-of-memory";

    private static final int ROUNDS = 1024;

    /** Work whose memory grows with one file. */
    @FunctionalInterface
    public interface Work<T, E extends Exception> {
        T run() throws BadInputException, E;
    }

    private Heap() {}

    /** What the work has made so far must be held by it alone, so that there is room again when it has failed. */
    public static <T, E extends Exception> T fit(Work<T, E> work) throws BadInputException, E {
        try {
            return work.run();
        } catch (OutOfMemoryError e) {
            throw new BadInputException(FULL, "This file does not fit in the heap of " + megabytes() + " MB.");
        }
    }

    /**
     * For a loop that keeps a little in each round. Java would collect garbage for minutes before it gives up.
     *
     * @param round counts the rounds, of which only few look at the heap
     * @throws OutOfMemoryError if the heap is as good as full
     */
    public static void requireRoom(int round) {
        if (round % ROUNDS == ROUNDS - 1 && percentUsed() >= 97) {
            System.gc();
            if (percentUsed() >= 92) {
                throw new OutOfMemoryError("The heap is nearly full.");
            }
        }
    }

    private static long percentUsed() {
        Runtime runtime = Runtime.getRuntime();
        return 100 * (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
    }

    /** As {@code -Xmx} counts them. */
    public static long megabytes() {
        return Runtime.getRuntime().maxMemory() >> 20;
    }
}
