package dev.surmise.lang.editing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds and applies edits. */
public final class Edits {
    private static final Pattern LINE_START = Pattern.compile("(?<=\n)");

    /** The search takes quadratic space in the number of changed lines. Beyond this many, one edit does it all. */
    private static final int MOST_CHANGES = 2000;

    private final List<String> before;
    private final List<String> after;

    private Edits(String before, String after) {
        this.before = List.of(LINE_START.split(before));
        this.after = List.of(LINE_START.split(after));
    }

    /** Small edits that turn one text into the other, and leave the lines that stay alone. */
    public static List<Edit> between(String before, String after) {
        return new Edits(before, after).find();
    }

    public static String apply(String text, List<Edit> edits) {
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Edit edit : edits) {
            result.append(text, done, edit.span().offset()).append(edit.text());
            done = edit.span().end();
        }
        return result.append(text, done, text.length()).toString();
    }

    private List<Edit> find() {
        List<Edit> edits = new ArrayList<>();
        int offset = 0;
        int x = 0;
        int y = 0;
        for (Match match : matches()) {
            String removed = String.join("", before.subList(x, match.x()));
            String added = String.join("", after.subList(y, match.y()));
            if (!removed.equals(added)) {
                edits.add(new Edit(new Span(offset, removed.length()), added));
            }
            x = match.x() + match.length();
            y = match.y() + match.length();
            offset += removed.length()
                    + String.join("", before.subList(match.x(), x)).length();
        }
        return edits;
    }

    /** Equal lines from x in the old text and y in the new one. */
    private record Match(int x, int y, int length, @Nullable Match previous) {}

    /** Myers, "An O(ND) difference algorithm and its variations". The last match reaches the end of both texts. */
    private Deque<Match> matches() {
        Match[] furthest = {slide(0, 0, null)};
        for (int changes = 1; changes <= MOST_CHANGES; changes++) {
            for (Match match : furthest) {
                if (match.x() + match.length() == before.size() && match.y() + match.length() == after.size()) {
                    Deque<Match> path = new ArrayDeque<>();
                    for (Match step = match; step != null; step = step.previous()) {
                        if (step.length() > 0 || path.isEmpty()) {
                            path.addFirst(step);
                        }
                    }
                    return path;
                }
            }
            Match[] next = new Match[changes + 1];
            for (int i = 0; i <= changes; i++) {
                boolean adds = i == 0 || (i < changes && reach(furthest[i - 1]) < reach(furthest[i]));
                Match from = furthest[adds ? i : i - 1];
                next[i] = slide(reach(from) + (adds ? 0 : 1), from.y() + from.length() + (adds ? 1 : 0), from);
            }
            furthest = next;
        }
        return new ArrayDeque<>(List.of(new Match(before.size(), after.size(), 0, null)));
    }

    private static int reach(Match match) {
        return match.x() + match.length();
    }

    private Match slide(int x, int y, @Nullable Match previous) {
        int length = 0;
        while (x + length < before.size()
                && y + length < after.size()
                && before.get(x + length).equals(after.get(y + length))) {
            length++;
        }
        return new Match(x, y, length, previous);
    }
}
