package dev.surmise.traces.internal.reading;

import dev.surmise.core.Printable;
import dev.surmise.core.table.Row;
import java.util.List;
import java.util.regex.Pattern;

/** Finds a column of labels that is empty in the first rows, as where only the rare bad traces have one. */
final class LateLabels {
    private static final Pattern HEADING = Pattern.compile(Columns.LABEL_HEADING, Pattern.CASE_INSENSITIVE);

    private final Grid grid;
    private final Labels labels;
    private final FileTraces traces;
    private final List<Integer> filledEarly;
    private int searched;
    private int column = -1;
    private boolean noted;
    private boolean dismissed;

    LateLabels(Grid grid, Labels labels, FileTraces traces) {
        this.labels = labels;
        this.grid = grid;
        this.traces = traces;
        filledEarly = grid.first().columns();
    }

    static boolean isHeading(String heading) {
        return HEADING.matcher(heading).matches();
    }

    /** Empty if the row has none. */
    String of(Row row) {
        for (; column < 0 && searched < row.cells().size(); searched++) {
            if (isHeading(grid.heading(searched)) && !filledEarly.contains(searched)) {
                column = searched;
            }
        }
        String label = column < 0 || dismissed ? "" : row.cell(column);
        if (!label.isEmpty() && !noted) {
            // Such as "urgent": the column is about something else.
            dismissed = labels.goodLabel().isEmpty() && !Labels.isUsual(label);
            if (dismissed) {
                return "";
            }
            noted = true;
            traces.note(
                    "guessed-labels",
                    "Took the label from column " + Printable.quote(grid.heading(column))
                            + ", which is empty before line " + row.line() + ".");
        }
        return label;
    }
}
