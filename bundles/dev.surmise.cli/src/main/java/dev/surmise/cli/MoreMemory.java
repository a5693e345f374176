package dev.surmise.cli;

import dev.surmise.core.Heap;

/** Says how the command line gets a larger heap. */
final class MoreMemory {
    private MoreMemory() {}

    /** It names four times the present heap, and 2 GB at least. */
    static String advice() {
        long gigabytes = Math.max(2, (4 * Heap.megabytes() + 1023) / 1024);
        return "SURMISE_OPTS=-Xmx" + gigabytes + "g gives Surmise " + gigabytes + " GB.";
    }
}
