package dev.surmise.core.table;

import dev.surmise.core.BadInputException;
import dev.surmise.core.text.Lines;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A whole table that is kept as its text, and split anew for each look at it, since rows take many times the memory. */
public final class TableText {
    private static final int LONGEST_LINE = 1_000_000;
    private static final int FIRST_ROWS = 200;

    private final Records records;
    private final Table start;
    private final List<Row> sample = new ArrayList<>();
    private final BitSet filled = new BitSet();
    private int width;
    private int size;

    private TableText(Records records, Table start) {
        this.records = records;
        this.start = start;
    }

    /** Finds the header as {@link Table#of} does, and refuses a malformed row anywhere. */
    public static TableText read(String text, List<Role> roles, Predicate<Row> isData) throws BadInputException {
        requireShortLines(text);
        Records records = Records.of(text.startsWith("\uFEFF") ? text.substring(1) : text);
        List<Row> first = new ArrayList<>();
        boolean more = records.find(row -> !Table.isComment(row) && first.add(row) && first.size() == FIRST_ROWS)
                .isPresent();
        TableText table = new TableText(records, Table.of(first, roles, isData));
        if (more || !table.start.rows().isEmpty()) {
            table.forEach(table::survey);
        }
        return table;
    }

    /** Each cell takes far more memory than its text, so an endless line must not reach the parser. */
    private static void requireShortLines(String text) throws BadInputException {
        for (int i = 0, start = 0; i < text.length(); i++) {
            if (text.charAt(i) == '\n' || text.charAt(i) == '\r') {
                start = i + 1;
            } else if (i - start == LONGEST_LINE) {
                throw new BadInputException(
                        "too-large",
                        "This line is longer than the limit of 1 million characters.",
                        new Lines(text).range(start, 1));
            }
        }
    }

    private void survey(Row row) {
        boolean telling = size++ < FIRST_ROWS || row.cells().size() > width;
        width = Math.max(width, row.cells().size());
        for (int column = 0; column < row.cells().size(); column++) {
            if (!filled.get(column) && !row.cell(column).isEmpty()) {
                filled.set(column);
                telling = true;
            }
        }
        if (telling) {
            sample.add(row);
        }
    }

    /** The first rows, and each later one that shows a new column, so it has the columns of the whole. */
    public Table sample() {
        return start.withRows(sample);
    }

    /** The number of rows of data. */
    public int size() {
        return size;
    }

    /** Goes through the rows of data, up to the one that is looked for. */
    public Optional<Row> find(Records.Search search) throws BadInputException {
        return records.find(row -> start.takes(row) && search.endsAt(row));
    }

    public void forEach(Records.Sink sink) throws BadInputException {
        find(row -> {
            sink.accept(row);
            return false;
        });
    }
}
