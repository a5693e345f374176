package dev.surmise.core.table;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import java.util.List;
import java.util.Set;

/**
 * One record of a table, with the blanks around its cells removed.
 *
 * @param range where it stands in the text
 */
public record Row(List<String> cells, Problem.Range range) {
    private static final Set<String> MISSING =
            Set.of("", "NaN", "n/a", "N/A", "null", "NULL", "#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!");

    public Row {
        cells = List.copyOf(cells);
    }

    /** Empty beyond the row's end, since writers often leave out the last empty cells. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** Whether an id is missing, as exports write that. Taken for one, it would join rows that have nothing in common. */
    public boolean lacks(int column) {
        return MISSING.contains(cell(column));
    }

    public int line() {
        return range.line();
    }

    public BadInputException error(String code, String message) {
        return new BadInputException(code, message, range);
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
