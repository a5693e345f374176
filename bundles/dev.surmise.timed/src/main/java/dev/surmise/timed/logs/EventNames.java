package dev.surmise.timed.logs;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.core.Problem;
import dev.surmise.core.table.Row;
import dev.surmise.timed.automata.Scenario;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells inputs from outputs: by a mark, by a column, or by the spec's declarations. */
final class EventNames {
    private static final Set<String> IN = Set.of("?", "in", "input", "i", "rx", "recv", "receive", "received");
    private static final Set<String> OUT = Set.of("!", "out", "output", "o", "tx", "send", "sent");

    private final Columns columns;
    private final Vocabulary vocabulary;
    private final Map<List<String>, Scenario.Step> byCells = new HashMap<>();
    private final Map<String, Scenario.Step> steps = new HashMap<>();
    private final Map<String, String> firstSpellings = new HashMap<>();
    private final List<Problem> warnings = new ArrayList<>();

    EventNames(Columns columns, Vocabulary vocabulary) {
        this.columns = columns;
        this.vocabulary = vocabulary;
    }

    static boolean isDirection(String cell) {
        return IN.contains(lower(cell)) || OUT.contains(lower(cell));
    }

    static boolean isMarked(String cell) {
        return cell.length() > 1 && (cell.endsWith("?") || cell.endsWith("!"));
    }

    boolean starts(Row row) {
        return isBare(row, "start") || isBare(row, "reset");
    }

    boolean ends(Row row) {
        return isBare(row, "end");
    }

    List<Problem> warnings() {
        return warnings;
    }

    Scenario.Step step(Row row) throws BadInputException {
        List<String> cells = List.of(row.cell(columns.event()), direction(row));
        Scenario.Step step = byCells.get(cells);
        if (step == null) {
            step = read(row);
            byCells.put(cells, step);
        }
        return step;
    }

    private Scenario.Step read(Row row) throws BadInputException {
        String cell = Columns.name(row, columns.event());
        if (cell.isEmpty() || cell.equals("?") || cell.equals("!")) {
            throw row.error("missing-event", "This row has no event.");
        }
        String name = isMarked(cell) ? cell.substring(0, cell.length() - 1).strip() : cell;
        boolean input = isInput(row, cell);
        return steps.computeIfAbsent(name + mark(input), key -> {
            String spelling = spelling(name, input, row);
            return input ? new Scenario.Input(spelling) : new Scenario.Output(spelling);
        });
    }

    private boolean isInput(Row row, String cell) throws BadInputException {
        String direction = direction(row);
        if (!direction.isEmpty() && !isDirection(direction)) {
            throw row.error(
                    "bad-direction", "The direction " + Printable.quote(direction) + " is neither 'in' nor 'out'.");
        }
        boolean inward = IN.contains(lower(direction));
        if (isMarked(cell) && !direction.isEmpty() && inward != cell.endsWith("?")) {
            throw row.error("bad-direction", "The direction '" + direction + "' does not fit '" + cell + "'.");
        } else if (isMarked(cell) || !direction.isEmpty()) {
            return inward || cell.endsWith("?");
        }
        boolean exact =
                vocabulary.inputs().contains(cell) || vocabulary.outputs().contains(cell);
        boolean input = exact
                ? vocabulary.inputs().contains(cell)
                : declared(cell, true).isPresent();
        boolean output = exact
                ? vocabulary.outputs().contains(cell)
                : declared(cell, false).isPresent();
        if (input == output) {
            throw row.error(
                    "unclear-direction",
                    "Is " + Printable.quote(cell) + " an input or an output? Write " + Printable.quote(cell + "?")
                            + " or " + Printable.quote(cell + "!") + ", "
                            + (input
                                    ? "or add a column 'direction' with 'in' or 'out'. The spec declares it as both."
                                    : "add a column 'direction' with 'in' or 'out', or declare it in the spec."));
        }
        return input;
    }

    /** Names that differ only in letter case are one, unless the spec declares them apart. */
    private String spelling(String name, boolean input, Row row) {
        Optional<String> declared = declared(name, input);
        if (declared.isPresent()) {
            return declared.get();
        }
        String first = firstSpellings.computeIfAbsent(lower(name) + mark(input), key -> name);
        if (!first.equals(name)) {
            warnings.add(new Problem(
                    Problem.Severity.WARNING,
                    "letter-case",
                    "'" + name + "' is read as '" + first + "'. To keep them apart, declare both in the spec.",
                    Optional.of(row.range())));
        }
        return first;
    }

    private Optional<String> declared(String name, boolean input) {
        List<String> names = input ? vocabulary.inputs() : vocabulary.outputs();
        return Stream.concat(names.stream().filter(name::equals), names.stream().filter(name::equalsIgnoreCase))
                .findFirst();
    }

    /** Whether the row holds just this word, and nothing says that it is an input or an output. */
    private boolean isBare(Row row, String word) {
        return row.cell(columns.event()).equalsIgnoreCase(word)
                && !isDirection(direction(row))
                && (marksItsEvents()
                        || (declared(word, true).isEmpty()
                                && declared(word, false).isEmpty()));
    }

    private boolean marksItsEvents() {
        return columns.direction().isPresent()
                || columns.table().rows().stream().limit(10).anyMatch(row -> isMarked(row.cell(columns.event())));
    }

    private String direction(Row row) {
        return columns.direction().map(row::cell).orElse("");
    }

    private static String mark(boolean input) {
        return input ? "?" : "!";
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
