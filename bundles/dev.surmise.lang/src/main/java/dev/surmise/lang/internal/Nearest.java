package dev.surmise.lang.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds what a mistyped word was meant to be. */
public final class Nearest {
    private static final int LONGEST_COMPARED = 80;

    private Nearest() {}

    /** The question "Did you mean ...?", if a candidate is close. */
    public static Optional<String> suggest(String typed, Collection<String> candidates) {
        return find(typed, candidates).map(it -> "Did you mean " + Names.show(it) + "?");
    }

    /** The closest candidate, if one is close. */
    public static Optional<String> find(String typed, Collection<String> candidates) {
        if (typed.length() > LONGEST_COMPARED) {
            return Optional.empty();
        }
        int allowed = typed.length() < 2 ? 0 : Math.max(1, typed.length() / 3);
        return candidates.stream()
                .filter(it -> Math.abs(it.length() - typed.length()) <= allowed && distance(typed, it) <= allowed)
                .min(Comparator.comparingInt(it -> distance(typed, it)));
    }

    /** Edit distance without regard to case, in which swapping two neighbours is one edit. */
    private static int distance(String first, String second) {
        char[] a = first.toLowerCase(Locale.ROOT).toCharArray();
        char[] b = second.toLowerCase(Locale.ROOT).toCharArray();
        int[][] edits = new int[a.length + 1][b.length + 1];
        for (int i = 0; i <= a.length; i++) {
            for (int j = 0; j <= b.length; j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replaced = edits[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                edits[i][j] = Math.min(replaced, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length][b.length];
    }
}
