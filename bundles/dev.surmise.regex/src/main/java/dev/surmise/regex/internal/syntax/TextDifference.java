package dev.surmise.regex.internal.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How one pattern's text differs from another's, by their longest common subsequence. */
public final class TextDifference {
    /** Fewer common characters between two changes are chance, and reading is easier without them. */
    private static final int SHORTEST_GAP = 3;

    private static final Pattern TOKEN = Pattern.compile(
            "(?s)\\[\\^?+]?+(?:\\\\.|[^\\]\\\\])*+]|\\\\(?:[pPxN]\\{[^}]*}|x..|u....|.)|\\{[\\d,]+}|\\(\\?(?:<?[=!]|<\\w+>|[\\w-]*[:)>])|.");

    private TextDifference() {}

    /** How many characters the two have in common, in order. */
    public static int common(String before, String after) {
        int head = head(before, after);
        int tail = tail(before, after, head);
        return head
                + tail
                + table(before.substring(head, before.length() - tail), after.substring(head, after.length() - tail))[
                        0][0];
    }

    /** The splices that turn one into the other, each with its place in the first. */
    public static List<Splice> between(String before, String after) {
        return between(before, after, SHORTEST_GAP);
    }

    /** The same for a reader: no splice cuts through an escape, a class, a count or the opening of a group. */
    public static List<Splice> betweenTokens(String before, String after) {
        List<String> old =
                TOKEN.matcher(before).results().map(MatchResult::group).toList();
        List<String> fresh =
                TOKEN.matcher(after).results().map(MatchResult::group).toList();
        Map<String, String> codes = new HashMap<>();
        Function<List<String>, String> coded = tokens -> tokens.stream()
                .map(token -> codes.computeIfAbsent(token, key -> Character.toString(codes.size())))
                .collect(Collectors.joining());
        List<Splice> splices = new ArrayList<>();
        int shift = 0;
        for (Splice edit : between(coded.apply(old), coded.apply(fresh), 2)) {
            int start = String.join("", old.subList(0, edit.start())).length();
            int first = edit.start() + shift;
            splices.add(new Splice(
                    start,
                    start
                            + String.join("", old.subList(edit.start(), edit.end()))
                                    .length(),
                    String.join("", fresh.subList(first, first + edit.text().length()))));
            shift += edit.text().length() - (edit.end() - edit.start());
        }
        return splices;
    }

    /** Changes with fewer common characters between them than the gap are joined. */
    public static List<Splice> between(String before, String after, int gap) {

        int head = head(before, after);
        int tail = tail(before, after, head);
        String old = before.substring(head, before.length() - tail);
        String fresh = after.substring(head, after.length() - tail);
        int[][] common = table(old, fresh);
        List<Splice> splices = new ArrayList<>();
        for (int i = 0, j = 0; i < old.length() || j < fresh.length(); ) {
            if (i < old.length() && j < fresh.length() && old.charAt(i) == fresh.charAt(j)) {
                i++;
                j++;
            } else if (j == fresh.length() || (i < old.length() && common[i + 1][j] >= common[i][j + 1])) {
                join(splices, new Splice(head + i, head + i + 1, ""), before, gap);
                i++;
            } else {
                join(splices, new Splice(head + i, head + i, fresh.substring(j, j + 1)), before, gap);
                j++;
            }
        }
        return splices;
    }

    private static void join(List<Splice> splices, Splice next, String before, int gap) {
        if (splices.isEmpty() || next.start() - splices.get(splices.size() - 1).end() >= gap) {
            splices.add(next);
        } else {
            Splice last = splices.remove(splices.size() - 1);
            splices.add(new Splice(
                    last.start(), next.end(), last.text() + before.substring(last.end(), next.start()) + next.text()));
        }
    }

    private static int head(String one, String other) {
        int length = 0;
        while (length < Math.min(one.length(), other.length()) && one.charAt(length) == other.charAt(length)) {
            length++;
        }
        return length;
    }

    private static int tail(String one, String other, int head) {
        int length = 0;
        while (length < Math.min(one.length(), other.length()) - head
                && one.charAt(one.length() - 1 - length) == other.charAt(other.length() - 1 - length)) {
            length++;
        }
        return length;
    }

    private static int[][] table(String one, String other) {
        int[][] common = new int[one.length() + 1][other.length() + 1];
        for (int i = one.length() - 1; i >= 0; i--) {
            for (int j = other.length() - 1; j >= 0; j--) {
                common[i][j] = one.charAt(i) == other.charAt(j)
                        ? common[i + 1][j + 1] + 1
                        : Math.max(common[i + 1][j], common[i][j + 1]);
            }
        }
        return common;
    }
}
