package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.table.Role;
import dev.surmise.core.table.Row;
import dev.surmise.core.table.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Notices a table that was sorted by something else than time, whose traces would come out scrambled. */
final class Order {
    private static final Pattern SORTABLE =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d[\\d:.,]*(Z|[-+][\\d:]+)?|\\d{10}(\\d{3})?");

    private Order() {}

    /** Threads that log at once swap a few rows, which is let through. */
    static void requireOldestFirst(Table table, Optional<Integer> trace) throws BadInputException {
        Optional<Integer> time = table.columns().stream()
                .filter(column -> Role.plain(table.name(column)).matches("ts|(date)?time|(time)?timestamp|date"))
                .filter(column -> table.rows().stream()
                        .allMatch(row -> SORTABLE.matcher(row.cell(column)).matches()))
                .findFirst();
        if (time.isEmpty()) {
            return;
        }
        Map<String, Row> latest = new HashMap<>();
        List<Row> early = new ArrayList<>();
        int steps = 0;
        for (Row row : table.rows()) {
            Row before = latest.put(trace.map(row::cell).orElse(""), row);
            int order = before == null ? 0 : row.cell(time.get()).compareTo(before.cell(time.get()));
            steps += order == 0 ? 0 : 1;
            if (order < 0) {
                early.add(row);
            }
        }
        if (early.size() * 4 > steps) {
            throw early.get(0)
                    .error(
                            "not-in-order",
                            "By its column '" + table.name(time.get()) + "', this row happened before the one above it"
                                    + " in its trace. Sort the rows by time, oldest first.");
        }
    }
}
