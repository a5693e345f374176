package dev.surmise.regex.internal.search;

import java.util.Comparator;

/**
 * A pattern and its fitness.
 *
 * @param change its distance from the original, in inserted characters
 */
record Member(String pattern, int errors, double change) {
    static final Comparator<Member> BEST_FIRST =
            Comparator.comparingInt(Member::errors).thenComparingDouble(Member::change);

    double cost(double perError) {
        return change + perError * errors;
    }
}
