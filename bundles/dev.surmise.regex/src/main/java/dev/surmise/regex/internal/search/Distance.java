package dev.surmise.regex.internal.search;

import dev.surmise.regex.internal.syntax.TextDifference;

/** How far patterns are from the original, in inserted characters, with weights for what is cheap to write but seldom meant. */
final class Distance {
    /** Taking text out is a smaller change than writing as much. */
    private static final double DELETION = 0.2;

    private static final double LOOK_AHEAD = 5;
    private static final double WILDCARD = 2;

    /** Brackets that only group say little, for all their four characters. */
    private static final double GROUPING = -1.5;

    /** Breaks the tie between {@code (a|b|c)} and {@code (a|b)|c}, which would capture nothing of a {@code c}. */
    private static final double BRANCH_BESIDE_GROUP = 0.1;

    private final String original;
    private final double ownSurcharge;

    Distance(String original) {
        this.original = original;
        ownSurcharge = surcharge(original);
    }

    double of(String pattern) {
        int common = TextDifference.common(original, pattern);
        int inserted = pattern.length() - common;
        return Math.max(
                        inserted / 2.0,
                        inserted + Math.max(GROUPING, surcharge(pattern) - ownSurcharge) * Math.min(1, inserted))
                + DELETION * (original.length() - common);
    }

    /** It runs on each candidate, so it only skims the text. */
    private static double surcharge(String pattern) {
        double sum = 0;
        boolean inClass = false;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (c == '\\') {
                at++;
                sum += pattern.startsWith("S", at) ? WILDCARD : 0;
            } else if (c == '[' || c == ']') {
                inClass = c == '[';
            } else if (!inClass) {
                sum += c == '.'
                        ? WILDCARD
                        : pattern.startsWith("(?!", at) ? LOOK_AHEAD : pattern.startsWith("(?:", at) ? GROUPING : 0;
                sum += pattern.startsWith(")|", at) || pattern.startsWith("|(", at) ? BRANCH_BESIDE_GROUP : 0;
            }
        }
        return sum;
    }
}
