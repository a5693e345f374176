package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.core.table.Role;
import dev.surmise.core.table.Row;
import dev.surmise.core.table.Table;
import dev.surmise.traces.reading.Preview;
import dev.surmise.traces.reading.ReadingOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Settles which columns hold the trace, the event and the label: by the user's choice, a usual heading, or content. */
final class Columns {
    private static final List<String> EVENT_HEADINGS = List.of(
            "(event|action|activity|symbol|signal)(name)?|conceptname",
            "event(type|kind)",
            "eventid",
            "(method|operation|op|call|command)(name)?");
    static final String LABEL_HEADING = "label|verdict|accept(ed|ing)?";
    private static final String WHOLE_HEADINGS = "events|actions|activities|calls";
    private static final int MOST_LISTED = 12;

    private final Table table;
    private final ReadingOptions options;
    private final List<Column> free;
    private Optional<Column> trace = Optional.empty();
    private final List<Column> event = new ArrayList<>();
    private Optional<Column> label = Optional.empty();

    Columns(Table table, ReadingOptions options) {
        this.table = table;
        this.options = options;
        free = table.columns().stream()
                .map(index -> new Column(table, index))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** What a header may name. */
    static List<Role> roles(ReadingOptions options) {
        return List.of(
                Role.run(options.traceColumn().filter(Columns::isColumn)),
                new Role(options.eventColumn(), EVENT_HEADINGS),
                new Role(options.labelColumn().filter(Columns::isColumn), List.of(LABEL_HEADING)));
    }

    static boolean isPlainHeader(Row row) {
        return Role.run(Optional.empty()).isNamedIn(row) && new Role(Optional.empty(), EVENT_HEADINGS).isNamedIn(row);
    }

    private static boolean isColumn(String choice) {
        return !choice.equals(ReadingOptions.NONE);
    }

    /** After an error, {@link #found} still has what was settled before it. */
    void settle() throws BadInputException {
        trace = chosen(options.traceColumn().filter(Columns::isColumn));
        label = chosen(options.labelColumn().filter(Columns::isColumn));
        for (String part : options.eventColumn().map(it -> it.split(",", -1)).orElse(new String[0])) {
            chosen(Optional.of(part.strip())).ifPresent(event::add);
        }
        if (options.labelColumn().isEmpty()) {
            label = headed(List.of(LABEL_HEADING), this::holdsLabels, "label");
        }
        if (event.isEmpty() && !hasEventHeading()) {
            // With nothing else but a label, even the column "trace" can only hold the events.
            headed(List.of(WHOLE_HEADINGS), column -> !column.holdsNumbers(), "event")
                    .or(() -> free.stream()
                            .filter(it -> free.size() == 1 && it.isHeaded("trace|sequence"))
                            .findFirst())
                    .ifPresent(event::add);
        }
        if (options.traceColumn().isEmpty() && !holdsWholeTraces()) {
            trace = headed(Role.run(Optional.empty()).headings(), column -> !column.isUnique(), "trace");
        }
        if (event.isEmpty()) {
            Optional<Column> headed = headed(EVENT_HEADINGS, it -> !it.isHeaded("eventid") || it.repeats(), "event");
            event.add(headed.isPresent() ? headed.get() : guessEvent());
        }
        if (trace.isEmpty()
                && options.traceColumn().isEmpty()
                && options.start().isEmpty()
                && !holdsWholeTraces()) {
            trace = guessTrace();
        }
        if (label.isEmpty() && options.goodLabel().isPresent()) {
            throw unclear("label", free);
        }
        if (options.format().isEmpty()) {
            Order.requireOldestFirst(table, trace.map(Column::index));
        }
    }

    /** Whether the event column has all events of a trace in one cell. */
    boolean holdsWholeTraces() {
        return event.size() == 1
                && (event.get(0).holdsArrays() || event.get(0).isHeaded(WHOLE_HEADINGS + "|trace|sequence"));
    }

    private boolean hasEventHeading() {
        return free.stream().anyMatch(column -> EVENT_HEADINGS.stream().anyMatch(column::isHeaded));
    }

    Preview.Roles found() {
        return new Preview.Roles(
                trace.map(Column::index),
                event.stream().map(Column::index).toList(),
                label.map(Column::index),
                options.start());
    }

    /** A sentence on what the user has not chosen. */
    Optional<String> guess() {
        List<String> parts = new ArrayList<>();
        if (options.traceColumn().isEmpty()
                && !holdsWholeTraces()
                && (trace.isPresent() || options.start().isEmpty())) {
            parts.add(trace.map(column -> "the trace from " + name(column)).orElse("the file as one trace"));
        }
        if (options.eventColumn().isEmpty()) {
            parts.add((holdsWholeTraces() ? "a whole trace from " : "the event from ") + name(event.get(0)));
        }
        if (options.labelColumn().isEmpty()) {
            label.ifPresent(column -> parts.add("the label from " + name(column)
                    + column.values().stream()
                            .filter(new Labels(options.goodLabel())::isGood)
                            .findFirst()
                            .map(good -> " (" + Printable.quote(good) + " is good)")
                            .orElse("")));
        }
        if (parts.isEmpty()) {
            return Optional.empty();
        }
        String last = parts.remove(parts.size() - 1);
        return Optional.of("Took " + (parts.isEmpty() ? "" : String.join(", ", parts) + " and ") + last + ".");
    }

    private String name(Column column) {
        return "column " + (table.hasHeader() ? Printable.quote(table.name(column.index())) : column.index() + 1);
    }

    /** "Label" may also head the events. Otherwise an odd label is an error later, so no bad trace passes as good. */
    private boolean holdsLabels(Column column) {
        return options.goodLabel().isPresent()
                || !column.isHeaded("label")
                || column.values().stream().filter(Labels::isUsual).count() * 2
                        >= column.values().size()
                || !event.isEmpty()
                || hasEventHeading()
                || free.stream().anyMatch(it -> it.isHeaded(WHOLE_HEADINGS));
    }

    private Optional<Column> chosen(Optional<String> choice) throws BadInputException {
        Optional<Integer> index = choice.isEmpty() ? Optional.empty() : table.find(new Role(choice, List.of()));
        index.ifPresent(it -> free.removeIf(column -> column.index() == it));
        return index.map(it -> new Column(table, it));
    }

    private Optional<Column> headed(List<String> headings, Predicate<Column> fits, String role)
            throws BadInputException {
        for (String heading : headings) {
            List<Column> fitting = free.stream()
                    .filter(column -> column.isHeaded(heading) && fits.test(column))
                    .toList();
            if (!fitting.isEmpty()) {
                return Optional.of(take(fitting, role));
            }
        }
        return Optional.empty();
    }

    private Column guessEvent() throws BadInputException {
        return take(Guesses.event(free), "event");
    }

    private Optional<Column> guessTrace() throws BadInputException {
        List<Column> groupings = Guesses.groupings(free);
        Optional<Column> guess = Guesses.trace(groupings);
        if (guess.isEmpty() && !groupings.isEmpty()) {
            throw unclear("trace", groupings);
        }
        return guess;
    }

    private Column take(List<Column> candidates, String role) throws BadInputException {
        if (candidates.size() != 1) {
            throw unclear(role, candidates.isEmpty() ? free : candidates);
        }
        free.removeAll(candidates);
        return candidates.get(0);
    }

    private BadInputException unclear(String role, List<Column> candidates) {
        String listed = candidates.stream()
                .limit(MOST_LISTED)
                .map(column -> "\n  column " + column.describe())
                .collect(Collectors.joining());
        return table.error(
                "unclear-" + role + "-column",
                candidates.isEmpty()
                        ? "No column is left for the " + role + "."
                        : "It is not clear which column holds the " + role + ". It could be:" + listed);
    }
}
