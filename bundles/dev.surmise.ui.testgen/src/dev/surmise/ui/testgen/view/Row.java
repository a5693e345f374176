package dev.surmise.ui.testgen.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A row of the report.
 *
 * @param key tells it from all others, and stays the same while a run goes on
 * @param place where a double click goes
 */
record Row(String key, Icon icon, String text, String detail, Optional<Place> place, Supplier<List<Row>> children) {
    /** What a row is about. */
    enum Icon {
        CLASS,
        FINDING,
        UNREACHED,
        NOTE,
        LINE
    }

    /** The row and all below it, as indented text. */
    String print() {
        return Stream.concat(
                        Stream.of(detail.isEmpty() ? text + "\n" : text + ": " + detail + "\n"),
                        children.get().stream().map(it -> it.print().indent(2)))
                .collect(Collectors.joining());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Row row && key.equals(row.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }
}
