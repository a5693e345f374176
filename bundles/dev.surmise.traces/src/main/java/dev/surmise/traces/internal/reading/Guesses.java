package dev.surmise.traces.internal.reading;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the columns of events and of traces by their content. More than one result means that it is unclear. */
final class Guesses {
    private Guesses() {}

    /** Events are a few words that turn up again and again. */
    static List<Column> event(List<Column> free) {
        List<Column> left = prefer(only(free, column -> !column.isAside()), Column::varies);
        left = prefer(only(left, column -> column.holdsWords() || !column.comesAndGoes()), Column::holdsWords);
        left = only(left, column -> !column.isOpenEnded());
        left = prefer(left, Column::repeats);
        // In a short log of traces that run at once, it is the events that come and go, and the ids that stay.
        List<Column> passing = only(free, Column::comesAndGoes);
        if (passing.size() == 1 && (passing.get(0).holdsIds() || left.stream().noneMatch(Column::holdsIds))) {
            left = prefer(left, column -> !column.comesAndGoes());
        }
        // Where one column tells all the others, as a message's template tells its module, they only describe it.
        Optional<Column> finest = finest(left).stream()
                .filter(column -> !column.comesAndGoes())
                .min(Comparator.comparingInt(Column::textLength));
        if (finest.isPresent()) {
            return List.of(finest.get());
        }
        left = prefer(left, column -> column.isHeaded("message|msg|name|label|type|kind|step"));
        return prefer(left, column -> !column.holdsIds());
    }

    /** The columns that could group the rows at all. */
    static List<Column> groupings(List<Column> free) {
        return only(free, column -> !column.isAside() && column.varies() && column.repeats());
    }

    /** A trace's id comes and goes. Where all traces run at once, it must at least be the only id. */
    static Optional<Column> trace(List<Column> groupings) {
        List<Column> passing = only(groupings, Column::comesAndGoes);
        List<Column> ids = passing.isEmpty()
                ? only(groupings, column -> column.isHeaded(".*id") || (groupings.size() == 1 && column.holdsIds()))
                : prefer(passing, column -> column.isHeaded(".*id"));
        return ids.stream()
                .findFirst()
                .filter(first -> ids.stream().allMatch(other -> first.determines(other) && other.determines(first)));
    }

    /** The columns that tell all the others. Telling is transitive, so one pass finds one of them if there is any. */
    private static List<Column> finest(List<Column> columns) {
        return columns.stream()
                .reduce((best, next) -> next.determines(best) ? next : best)
                .filter(best -> columns.stream().allMatch(best::determines))
                .map(best -> only(columns, column -> column.determines(best)))
                .orElse(List.of());
    }

    private static List<Column> only(List<Column> columns, Predicate<Column> test) {
        return columns.stream().filter(test).toList();
    }

    private static List<Column> prefer(List<Column> columns, Predicate<Column> test) {
        List<Column> fitting = only(columns, test);
        return fitting.isEmpty() ? columns : fitting;
    }
}
