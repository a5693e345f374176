package dev.surmise.core.table;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import java.util.List;
import java.util.Optional;

/**
 * One record of a table, with the blanks around its cells removed.
 *
 * @param range where it stands in the text
 */
public record Row(List<String> cells, Problem.Range range) {
    public Row {
        cells = List.copyOf(cells);
    }

    /** Empty beyond the row's end, since writers often leave out the last empty cells. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    public int line() {
        return range.line();
    }

    public BadInputException error(String code, String message) {
        return new BadInputException(List.of(new Problem(Problem.Severity.ERROR, code, message, Optional.of(range))));
    }

    /** How many of its cells hold something. */
    public int filled() {
        int filled = 0;
        for (String cell : cells) {
            filled += cell.isEmpty() ? 0 : 1;
        }
        return filled;
    }
}
