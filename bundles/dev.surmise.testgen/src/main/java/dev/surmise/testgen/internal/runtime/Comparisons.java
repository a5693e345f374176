package dev.surmise.testgen.internal.runtime;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a test's values were compared with. Putting the one in the other's place often takes a new branch at once. */
public final class Comparisons {
    private static final int MOST = 400;

    private static @Nullable Set<Comparison> log;

    /** Two things that differed. */
    public sealed interface Comparison {}

    /** Both are {@code Long} or both {@code Double}. They may be characters. */
    public record OfNumbers(Number one, Number other) implements Comparison {}

    /** A text, and one that it was to equal or to contain. */
    public record OfTexts(String one, String other) implements Comparison {}

    /** A text, and a regex that it was to match. */
    public record OfPattern(String text, String regex, int flags) implements Comparison {}

    private Comparisons() {}

    public static List<Comparison> during(Runnable test) {
        Set<Comparison> found = Collections.synchronizedSet(new LinkedHashSet<>());
        log = found;
        try {
            test.run();
        } finally {
            log = null;
        }
        return List.copyOf(found);
    }

    static boolean isOn() {
        return log != null;
    }

    static void numbers(long one, long other) {
        add(new OfNumbers(one, other));
    }

    static void numbers(double one, double other) {
        add(new OfNumbers(one, other));
    }

    static void add(Comparison comparison) {
        Set<Comparison> found = log;
        if (found != null && found.size() < MOST) {
            found.add(comparison);
        }
    }
}
