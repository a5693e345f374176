package dev.surmise.testgen.internal.writing.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Breaks statements into lines. Marks in their text say where; no other control character is left in source. */
public final class Layout {
    /** A space, or a new line if what follows does not fit. */
    public static final String SPACE = "\u0003";

    private static final char OPEN = '\u0001';
    private static final char CLOSE = '\u0002';
    private static final char GAP = '\u0004';
    private static final int WIDTH = 120;
    private static final int INDENT = 8;

    private Layout() {}

    /** Items between brackets, with commas. */
    public static String list(String open, List<String> items, String close) {
        return items.isEmpty() ? open + close : open + group(GAP + String.join("," + SPACE, items)) + close;
    }

    /** Its breaks are taken after those around it, and are indented further. */
    static String group(String text) {
        return OPEN + text + CLOSE;
    }

    static int width(String text) {
        return (int) text.chars()
                .filter(it -> it != OPEN && it != CLOSE && it != GAP)
                .count();
    }

    /** The lines of a statement, each with its end. */
    public static String lines(String statement, int margin) {
        StringBuilder out = new StringBuilder(" ".repeat(margin));
        Deque<Integer> outer = new ArrayDeque<>();
        int continued = margin + INDENT;
        int lineMargin = margin;
        int lineStart = 0;
        for (int i = 0; i < statement.length(); i++) {
            char next = statement.charAt(i);
            boolean space = next == SPACE.charAt(0);
            if (next == OPEN) {
                outer.push(continued);
                continued = lineMargin + INDENT;
            } else if (next == CLOSE) {
                continued = outer.pop();
            } else if (next == '\n'
                    || ((space || next == GAP) && breaks(statement, i, out.length() - lineStart, continued))) {
                lineMargin = next == '\n' ? margin : continued;
                lineStart = out.append('\n').length();
                out.append(" ".repeat(lineMargin));
            } else if (next != GAP) {
                out.append(space ? ' ' : next);
            }
        }
        return out.append('\n').toString();
    }

    /** Whether the text up to the next break of this group or an outer one is better off on a new line. */
    private static boolean breaks(String statement, int at, int column, int continued) {
        int depth = 0;
        int least = 0;
        int end = at + 1;
        for (; end < statement.length() && statement.charAt(end) != '\n'; end++) {
            char next = statement.charAt(end);
            depth += next == OPEN ? 1 : next == CLOSE ? -1 : 0;
            least = Math.min(least, depth);
            if (depth <= least && (next == GAP || next == SPACE.charAt(0))) {
                break;
            }
        }
        return column > continued && column + width(statement.substring(at, end)) > WIDTH;
    }
}
