package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.core.Problem;
import dev.surmise.core.table.Row;
import dev.surmise.core.table.Table;
import dev.surmise.traces.reading.Preview;
import dev.surmise.traces.reading.ReadingOptions;
import dev.surmise.traces.reading.TraceFormat;
import dev.surmise.traces.samples.Label;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A table with one event in each row. */
final class GridReader implements FormatReader {

    private final Grid grid;
    private final ReadingOptions options;

    GridReader(Grid grid, ReadingOptions options) {
        this.grid = grid;
        this.options = options;
    }

    @Override
    public Preview preview() {
        Table table = grid.first();
        Columns columns = new Columns(table, options);
        Optional<Problem> problem = Optional.empty();
        try {
            columns.settle();
        } catch (BadInputException e) {
            problem = Optional.of(e.problems().get(0));
        }
        int width = table.width();
        return new Preview(
                grid.format(),
                IntStream.range(0, width).mapToObj(table::name).toList(),
                table.rows().stream()
                        .limit(Head.PREVIEWED)
                        .map(row ->
                                IntStream.range(0, width).mapToObj(row::cell).toList())
                        .toList(),
                columns.found(),
                problem);
    }

    @Override
    public void read(Input input, FileTraces traces) throws BadInputException {
        if (grid.first().rows().isEmpty()) {
            // A broken quote in the first row also leaves none, and is reported here.
            grid.forEach(input, row -> {
                throw row.error("late-data", "The first row of data is too long, or too far down in the file.");
            });
            return;
        }
        Columns columns = new Columns(grid.first(), options);
        columns.settle();
        Preview.Roles roles = columns.found();
        String code = roles.label().isPresent() ? "guessed-labels" : "guessed-columns";
        columns.guess().ifPresent(guess -> traces.note(code, guess));
        Labels labels = new Labels(options.goodLabel());
        Skipped skipped = new Skipped();
        int traceColumn = roles.trace().orElse(-1);
        Function<Row, String> labelOf = labelOf(roles, labels, traces);
        boolean whole = columns.holdsWholeTraces();
        traces.startAt(options.start());
        grid.forEach(input, row -> {
            String id = traceColumn < 0 ? "" : row.cell(traceColumn);
            String label = labelOf.apply(row);
            String event = event(row, roles.event());
            boolean stray = traceColumn >= 0 && row.lacks(traceColumn);
            if (stray && !event.isEmpty() && grid.format() == TraceFormat.CSV) {
                throw row.error(
                        "no-trace",
                        "The event " + Printable.quote(event) + " has no trace, since its column '"
                                + grid.first().name(traceColumn) + "' holds no id.");
            }
            // In JSON, the empty trace is an empty array.
            if (stray || (event.isEmpty() && (label.isEmpty() || (whole && grid.format() == TraceFormat.JSONL)))) {
                skipped.add(row.line());
            } else if (whole) {
                List<String> events =
                        JsonGrid.isArray(event) ? JsonGrid.elements(event) : LinesReader.words(event.replace(',', ' '));
                traces.addLine(
                        label.isEmpty() || labels.read(label, row.line()) ? Label.GOOD : Label.BAD, events, row.line());
            } else {
                labels.apply(label, traces.addRow(id, event, row.line()), row.line());
            }
        });
        skipped.report("where the event or its trace is missing", traces);
    }

    private Function<Row, String> labelOf(Preview.Roles roles, Labels labels, FileTraces traces) {
        if (roles.label().isPresent()) {
            int column = roles.label().get();
            return row -> row.cell(column);
        }
        return options.labelColumn().isPresent() ? row -> "" : new LateLabels(grid, labels, traces)::of;
    }

    private static String event(Row row, List<Integer> columns) {
        return columns.size() == 1
                ? row.cell(columns.get(0))
                : columns.stream()
                        .map(row::cell)
                        .filter(cell -> !cell.isEmpty())
                        .collect(Collectors.joining("_"));
    }
}
