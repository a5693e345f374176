package dev.surmise.traces.reading;

import dev.surmise.core.Problem;
import java.util.List;
import java.util.Optional;

/**
 * The start of a file, as it would be read. Formats that are no tables are shown with columns of their own.
 *
 * @param columns the headings, or else the numbers from 1
 * @param rows the first few, with a cell for each column
 * @param problem why the file cannot be read with these options
 */
public record Preview(
        TraceFormat format, List<String> columns, List<List<String>> rows, Roles roles, Optional<Problem> problem) {
    public Preview {
        columns = List.copyOf(columns);
        rows = List.copyOf(rows);
    }

    /**
     * What was chosen or guessed, as far as it is clear. Columns count from 0.
     *
     * @param start the event or marker that begins a new trace
     */
    public record Roles(Optional<Integer> trace, List<Integer> event, Optional<Integer> label, Optional<String> start) {
        public static final Roles UNKNOWN = new Roles(Optional.empty(), List.of(), Optional.empty(), Optional.empty());

        public Roles {
            event = List.copyOf(event);
        }
    }
}
