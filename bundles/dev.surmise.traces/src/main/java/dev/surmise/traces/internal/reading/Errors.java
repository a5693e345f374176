package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.table.Row;
import java.util.List;

/** Words what is wrong with a file. */
final class Errors {
    private static final int LONGEST_QUOTE = 40;

    private Errors() {}

    static BadInputException at(int line, String code, String message) {
        return row(line, List.of()).error(code, message);
    }

    static Row row(int line, List<String> cells) {
        return new Row(cells, new Problem.Range(line, 1, 0, 0));
    }

    /** Short, and safe to show on a terminal. */
    static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
        return "'" + shown.replaceAll("\\p{Cc}", " ") + "'";
    }
}
