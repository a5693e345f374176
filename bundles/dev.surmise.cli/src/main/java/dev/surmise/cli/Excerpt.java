package dev.surmise.cli;

import dev.surmise.core.Problem.Range;

/** The source line of a problem, and a line that points at the place. */
final class Excerpt {
    /** Of a very long line, as in JSON without line breaks, this much is shown on each side. */
    private static final int CONTEXT = 100;

    private Excerpt() {}

    /** Two lines, each after a line break, or nothing if the line is blank. */
    static String of(String text, Range range) {
        String line = text.replace("\uFEFF", "")
                .lines()
                .skip(range.line() - 1L)
                .findFirst()
                .orElse("")
                .replaceAll("[\\p{Cc}&&[^\t]]", "?");
        if (line.isBlank()) {
            return "";
        }
        int place = Math.min(range.column() - 1, line.length());
        String before = place > CONTEXT ? "..." + line.substring(place - CONTEXT, place) : line.substring(0, place);
        String rest = line.substring(place, Math.min(line.length(), place + CONTEXT));
        String marked = rest.substring(0, Math.min(range.length(), rest.length()));
        String more = place + CONTEXT < line.length() ? "..." : "";
        return "\n  " + before + rest + more + "\n  " + before.replaceAll("[^\t]", " ")
                + "^".repeat(Math.max(1, marked.codePointCount(0, marked.length())));
    }
}
