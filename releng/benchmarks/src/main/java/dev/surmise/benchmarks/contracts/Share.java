package dev.surmise.benchmarks.contracts;

import java.util.Locale;

/** So many of so many. */
record Share(long part, long whole) {
    static final Share NONE = new Share(0, 0);

    static Share of(boolean counts) {
        return new Share(counts ? 1 : 0, 1);
    }

    Share plus(Share other) {
        return new Share(part + other.part, whole + other.whole);
    }

    @Override
    public String toString() {
        return whole == 0 ? "-" : String.format(Locale.ROOT, "%,d of %,d (%.1f%%)", part, whole, 100.0 * part / whole);
    }
}
