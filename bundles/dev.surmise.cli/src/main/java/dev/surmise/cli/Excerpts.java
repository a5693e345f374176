package dev.surmise.cli;

import dev.surmise.core.Problem.Range;
import dev.surmise.core.text.Lines;

/** Shows the source line of a problem, and a line that points at the place. */
final class Excerpts {
    /** Of a very long line, as in JSON without line breaks, this much is shown on each side. */
    private static final int CONTEXT = 100;

    private final String text;
    private final Lines lines;

    Excerpts(String text) {
        this.text = text;
        lines = new Lines(text);
    }

    /** Two lines, each after a line break, or nothing if the line is blank. */
    String of(Range range) {
        int start = lines.firstColumnOf(range.line() - 1);
        int end = lines.endOf(range.line() - 1);
        int place = Math.min(start + range.column() - 1, end);
        String before = place - start > CONTEXT ? "..." + shown(place - CONTEXT, place) : shown(start, place);
        String rest = shown(place, Math.min(end, place + CONTEXT));
        if ((before + rest).isBlank()) {
            return "";
        }
        String marked = rest.substring(0, Math.min(range.length(), rest.length()));
        String more = place + CONTEXT < end ? "..." : "";
        return "\n  " + before + rest + more + "\n  " + before.replaceAll("[^\t]", " ")
                + "^".repeat(Math.max(1, marked.codePointCount(0, marked.length())));
    }

    private String shown(int start, int end) {
        return text.substring(start, end).replaceAll("[\\p{Cc}&&[^\t]]", "?");
    }
}
