package dev.surmise.core.table;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** CSV as people and spreadsheets save it: with any usual delimiter, a title above the header, or no header. */
public final class Table {
    private static final int LONGEST_TITLE = 50;

    private final Optional<Row> header;
    private final List<Row> rows;

    private Table(Optional<Row> header, List<Row> rows) {
        this.header = header;
        this.rows = rows;
    }

    /**
     * From the first rows of a file. {@link #takes} then sorts out the others. The header is the early row that names
     * most roles. If none names two, it is the row before the first data.
     *
     * @param isData tells a row of data from a header or a title
     */
    public static Table of(List<Row> start, List<Role> roles, Predicate<Row> isData) throws BadInputException {
        List<Row> all = start.stream().filter(row -> !isComment(row)).toList();
        int early = Math.min(all.size(), LONGEST_TITLE);
        int header = -1;
        long most = 1;
        for (int i = 0; i < early; i++) {
            Row row = all.get(i);
            long named = roles.stream().filter(role -> role.isNamedIn(row)).count();
            if (named > most && !isData.test(row)) {
                header = i;
                most = named;
            }
        }
        if (header >= 0) {
            return below(all, header);
        }
        int first = IntStream.range(0, early)
                .filter(i -> isData.test(all.get(i)))
                .findFirst()
                .orElse(Math.min(1, all.size()));
        return first > 0 && all.get(first - 1).filled() > 1
                ? below(all, first - 1)
                : new Table(Optional.empty(), all.subList(first, all.size()));
    }

    /** A table whose header is known. */
    public static Table headed(Row header, List<Row> rows) {
        return new Table(Optional.of(header), List.copyOf(rows));
    }

    private static Table below(List<Row> all, int index) throws BadInputException {
        Table empty = headed(all.get(index), List.of());
        List<Row> rows = new ArrayList<>();
        for (Row row : all) {
            if (empty.takes(row)) {
                rows.add(row);
            }
        }
        return headed(all.get(index), rows);
    }

    /**
     * Whether a row of the same file is data, and no title, comment or header. Files that were joined repeat their
     * header.
     *
     * @throws BadInputException if it has more cells than the header
     */
    public boolean takes(Row row) throws BadInputException {
        if (header.isEmpty()) {
            return !isComment(row)
                    && (rows.isEmpty() || row.line() >= rows.get(0).line());
        }
        List<String> headings = header.get().cells();
        if (isComment(row) || row.line() < header.get().line() || row.cells().equals(headings)) {
            return false;
        }
        for (int column = headings.size(); column < row.cells().size(); column++) {
            if (!row.cell(column).isEmpty()) {
                throw row.error(
                        "row-too-wide",
                        "This row has " + row.cells().size() + " cells, but the header has " + headings.size()
                                + ". Put a cell that holds the delimiter in double quotes.");
            }
        }
        return true;
    }

    static boolean isComment(Row row) {
        return row.cell(0).startsWith("#") && row.cell(0).matches("#(\\s.*)?") && row.filled() == 1;
    }

    Table withRows(List<Row> others) {
        return new Table(header, List.copyOf(others));
    }

    public List<Row> rows() {
        return rows;
    }

    public boolean hasHeader() {
        return header.isPresent();
    }

    /** The columns that hold something. */
    public List<Integer> columns() {
        return IntStream.range(0, width())
                .filter(column ->
                        rows.stream().anyMatch(row -> !row.cell(column).isEmpty()))
                .boxed()
                .toList();
    }

    /** Its heading, or else its number. */
    public String name(int column) {
        return header.map(row -> row.cell(column))
                .filter(heading -> !heading.isEmpty())
                .orElse(String.valueOf(column + 1));
    }

    public String names(List<Integer> columns) {
        return columns.stream().map(column -> Printable.quote(name(column))).collect(Collectors.joining(", "));
    }

    /**
     * The column that the user has chosen, or that has a usual heading.
     *
     * @throws BadInputException if the chosen one is not there, or two fit equally well
     */
    public Optional<Integer> find(Role role) throws BadInputException {
        Optional<Integer> number = role.chosen().filter(Role::isNumber).map(Integer::valueOf);
        if (number.filter(it -> it >= 1 && it <= width()).isPresent()) {
            return number.map(it -> it - 1);
        }
        for (String pattern : role.patterns()) {
            List<Integer> fitting = IntStream.range(0, width())
                    .filter(column -> Role.plain(name(column)).matches(pattern))
                    .boxed()
                    .toList();
            if (fitting.size() > 1) {
                throw error("unclear-column", "Any of the columns " + names(fitting) + " could be meant. Name one.");
            } else if (fitting.size() == 1) {
                return Optional.of(fitting.get(0));
            }
        }
        if (role.chosen().isPresent()) {
            throw error(
                    "unknown-column",
                    "There is no column '" + role.chosen().get() + "'. The columns are " + names(columns()) + ".");
        }
        return Optional.empty();
    }

    /** An error at the table's first row. */
    public BadInputException error(String code, String message) {
        return header.or(() -> rows.stream().findFirst())
                .map(row -> row.error(code, message))
                .orElseGet(() -> new BadInputException(code, message));
    }

    public int width() {
        return header.map(row -> row.cells().size())
                .orElseGet(() -> rows.stream().map(row -> row.cells().size()).reduce(0, Math::max));
    }
}
