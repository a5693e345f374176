package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.table.Row;
import java.util.List;

/** Errors and rows of a streamed file, of whose places only the line is known. */
final class Errors {

    private Errors() {}

    static BadInputException at(int line, String code, String message) {
        return row(line, List.of()).error(code, message);
    }

    static Row row(int line, List<String> cells) {
        return new Row(cells, new Problem.Range(line, 1, 0, 0));
    }
}
