package dev.surmise.traces.internal.calls;

import java.util.Locale;

/** Words a number of things. */
public final class Counts {
    private Counts() {}

    public static String of(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
