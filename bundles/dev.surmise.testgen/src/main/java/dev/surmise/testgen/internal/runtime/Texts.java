package dev.surmise.testgen.internal.runtime;

import java.util.Collection;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Sees the operands of a JDK method that compares, just before the call. The call itself stays as it is, and the jump on
 * its result gets a distance.
 */
public final class Texts {
    private static final int LONGEST = 64;
    private static final int MOST_KEYS = 5000;
    private static final int FEW_KEYS = 40;

    private Texts() {}

    public static void equal(@Nullable Object one, @Nullable Object other) {
        Branches.gap = 1;
        if (one instanceof String left && other instanceof String right) {
            int shared = Math.min(Math.min(left.length(), right.length()), LONGEST);
            double distance = Math.abs(left.length() - right.length());
            for (int i = 0; i < shared; i++) {
                distance += Character.toLowerCase(left.charAt(i)) != Character.toLowerCase(right.charAt(i))
                        ? 1
                        : left.charAt(i) != right.charAt(i) ? 0.25 : 0;
            }
            Branches.gap = Math.max(distance, 0.1);
            part(left, right);
        }
    }

    /** The one is searched for the other. */
    public static void part(@Nullable Object one, @Nullable Object other) {
        if (Comparisons.isOn() && one instanceof String left && other instanceof String right && !left.equals(right)) {
            Comparisons.add(new Comparisons.OfTexts(left, right));
        }
    }

    /** Only the JDK's own maps and sets are looked into, since that runs no code under test. */
    public static void lookUp(@Nullable Object container, @Nullable Object key) {
        if (Comparisons.isOn()
                && container != null
                && container.getClass().getClassLoader() == null
                && key instanceof String) {
            Collection<?> keys = container instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) container;
            // Sorted, since Set.of has another order in each JVM.
            keys.stream()
                    .limit(MOST_KEYS)
                    .filter(String.class::isInstance)
                    .map(String.class::cast)
                    .sorted()
                    .limit(FEW_KEYS)
                    .forEach(known -> part(key, known));
        }
    }

    public static void match(@Nullable Object one, @Nullable Object other) {
        if (Comparisons.isOn() && other instanceof String right) {
            if (one instanceof Pattern pattern) {
                Comparisons.add(new Comparisons.OfPattern(right, pattern.pattern(), pattern.flags()));
            } else if (one instanceof String text) {
                Comparisons.add(new Comparisons.OfPattern(text, right, 0));
            }
        }
    }
}
