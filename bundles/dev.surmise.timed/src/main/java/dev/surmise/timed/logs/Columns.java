package dev.surmise.timed.logs;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.core.table.Role;
import dev.surmise.core.table.Row;
import dev.surmise.core.table.Table;
import dev.surmise.core.table.TableText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Which column of a log says what.
 *
 * @param table a sample of the rows
 * @param unused the other columns that hold something
 */
record Columns(
        TableText rows,
        Table table,
        Optional<Integer> run,
        int time,
        int event,
        Optional<Integer> direction,
        List<Integer> unused) {
    private static final int SAMPLE = 100;
    private static final int ENOUGH_VARIETY = 200_000;
    private static final int LONGEST_NAME = 1000;
    private static final Pattern LIKE_TIME = Pattern.compile("^[-+.\\[]?\\d|\\d:\\d\\d");

    static Columns of(String text, LogFormat format) throws BadInputException {
        Role runRole = Role.run(format.runColumn());
        Role eventRole = Role.event(format.eventColumn());
        Role timeRole = new Role(
                format.timeColumn(),
                List.of(
                        "(event|time)?(time|timestamp|datetime)(in)?(utc|" + Numbers.UNIT_WORDS + ")?",
                        "(t|ts|at|when|elapsed|epoch|date)(in)?(" + Numbers.UNIT_WORDS + ")?|" + Numbers.UNIT_WORDS));
        Role directionRole = new Role(format.directionColumn(), List.of("direction|dir|io|inout"));
        TableText rows = TableText.read(text, List.of(runRole, timeRole, eventRole, directionRole), Columns::isData);
        Table table = rows.sample();
        if (table.rows().isEmpty()) {
            throw table.error("empty-log", "The log has no events. It needs rows such as: 1,0.5,press?");
        }
        Optional<Integer> run = table.find(runRole);
        Optional<Integer> time = table.find(timeRole);
        Optional<Integer> event = table.find(eventRole);
        Optional<Integer> direction = table.find(directionRole);
        List<Integer> free = new ArrayList<>(table.columns());
        List.of(run, time, event, direction).forEach(column -> column.ifPresent(free::remove));

        direction = direction.or(() -> only(free, holding(table, free, EventNames::isDirection)));
        event = event.or(() -> only(free, holding(table, free, EventNames::isMarked)))
                .or(() -> only(free, holding(table, free, cell -> !startsLikeTime(cell))));
        if (time.isEmpty()) {
            time = only(free, times(rows, table, free));
        }
        if (!table.hasHeader()) {
            run = run.or(() -> only(free, List.copyOf(free)));
        }
        return new Columns(
                rows, table, run, required(time, "time", table), required(event, "event", table), direction, free);
    }

    Row firstRow() {
        return table.rows().get(0);
    }

    String timeIn(Row row) throws BadInputException {
        if (row.cell(time).isEmpty()) {
            throw row.error("bad-time", "This row has no time.");
        }
        return row.cell(time);
    }

    /** The name of a run or an event. */
    static String name(Row row, int column) throws BadInputException {
        String name = row.cell(column);
        if (name.length() > LONGEST_NAME) {
            throw row.error(
                    "too-large",
                    "The name " + Printable.quote(name) + " is longer than the limit of 1,000 characters.");
        }
        return name;
    }

    private static boolean isData(Row row) {
        return row.cells().size() > 1
                && row.cells().stream().anyMatch(Columns::startsLikeTime)
                && row.cells().stream().anyMatch(cell -> !cell.isEmpty() && !startsLikeTime(cell));
    }

    private static boolean startsLikeTime(String cell) {
        return LIKE_TIME.matcher(cell).find();
    }

    /** Of two columns of numbers without a header, the one that changes less often numbers the runs. */
    private static List<Integer> times(TableText rows, Table table, List<Integer> free) throws BadInputException {
        List<Integer> times = holding(table, free, Columns::startsLikeTime);
        if (table.hasHeader() || times.size() != 2) {
            return times;
        }
        Set<String> left = new HashSet<>();
        Set<String> right = new HashSet<>();
        rows.find(row -> {
            left.add(row.cell(times.get(0)));
            right.add(row.cell(times.get(1)));
            return Math.max(left.size(), right.size()) == ENOUGH_VARIETY;
        });
        return List.of(times.get(left.size() > right.size() ? 0 : 1));
    }

    /** The columns where at least half of the first cells are of a kind. */
    private static List<Integer> holding(Table table, List<Integer> columns, Predicate<String> kind) {
        List<Row> sample = table.rows().subList(0, Math.min(SAMPLE, table.rows().size()));
        return columns.stream()
                .filter(column -> 2
                                * sample.stream()
                                        .map(row -> row.cell(column))
                                        .filter(cell -> !cell.isEmpty() && kind.test(cell))
                                        .count()
                        >= sample.size())
                .toList();
    }

    /** Takes a column from the free ones, if there is no doubt which. */
    private static Optional<Integer> only(List<Integer> free, List<Integer> fitting) {
        if (fitting.size() != 1) {
            return Optional.empty();
        }
        free.removeAll(fitting);
        return Optional.of(fitting.get(0));
    }

    private static int required(Optional<Integer> column, String role, Table table) throws BadInputException {
        return column.orElseThrow(() -> table.error(
                "missing-column",
                "It is not clear which column holds the " + role + "s. The columns are "
                        + table.names(table.columns()) + ". Name the " + role + " column, or give it the heading '"
                        + role + "'."));
    }
}
