package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.table.Records;
import dev.surmise.core.table.Row;
import dev.surmise.core.table.Table;
import dev.surmise.traces.reading.ReadingOptions;
import dev.surmise.traces.reading.TraceFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** CSV with any usual delimiter, with or without a header. */
final class CsvGrid implements Grid {
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern VALUE = Pattern.compile("^[-+]?\\d|\\d.*\\d.*\\d");

    private final Records records;
    private final Table first;

    CsvGrid(Head head, ReadingOptions options) throws BadInputException {
        records = head.records();
        List<Row> rows = head.rows();
        first = Table.of(rows, Columns.roles(options), row -> isData(row, rows));
    }

    /** A heading is no number, and nothing like it stands below it. */
    private static boolean isData(Row row, List<Row> rows) {
        return row.filled() > 1
                && IntStream.range(0, row.cells().size())
                        .filter(column -> !row.cell(column).isEmpty())
                        .anyMatch(column -> VALUE.matcher(row.cell(column)).find() || recurs(row, column, rows));
    }

    private static boolean recurs(Row row, int column, List<Row> rows) {
        String shape = shape(row.cell(column));
        return rows.stream()
                .filter(other -> other.line() > row.line() && !other.cells().equals(row.cells()))
                .anyMatch(other -> shape(other.cell(column)).equals(shape));
    }

    private static String shape(String cell) {
        return DIGITS.matcher(cell).replaceAll("0");
    }

    @Override
    public TraceFormat format() {
        return TraceFormat.CSV;
    }

    @Override
    public Table first() {
        return first;
    }

    @Override
    public String heading(int column) {
        return first.name(column);
    }

    @Override
    public void forEach(Input input, Records.Sink sink) throws BadInputException {
        int width = first.hasHeader() || first.rows().isEmpty()
                ? Integer.MAX_VALUE
                : first.rows().get(0).cells().size();
        input.forEach(records, row -> {
            if (row.filled() > width && first.takes(row)) {
                throw row.error(
                        "row-too-wide",
                        "This row has more cells than the first. Add a header, or put a cell that holds the"
                                + " delimiter in double quotes.");
            }
            if (first.takes(row)) {
                sink.accept(row);
            }
        });
    }
}
