package dev.surmise.timed.logs;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.core.table.Role;
import dev.surmise.core.table.Row;
import dev.surmise.core.table.TableText;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a column of times that are numbers, such as {@code 7.5}, {@code 7,5} or {@code 250ms}. */
final class Numbers {
    static final String UNIT_WORDS = "ns|nanos|nanoseconds?|[uµμ]s|micros|microseconds?|ms|msec|millis|milliseconds?"
            + "|s|secs?|seconds?|mins?|minutes?|h|hours?|days?";

    private static final Pattern TIME = Pattern.compile(
            "\\+?([\\d.,][\\d.,'’\\h]{0,40}?(?:e[-+]?\\d{1,2})?)\\h?(" + UNIT_WORDS + "|d)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern UNIT_IN_HEADING = Pattern.compile(
            "(?:\\p{Ps}(?:in )?|(?<![a-zµμ])(?=[a-zµμ]++[\\p{P}\\h]*$))(" + UNIT_WORDS
                    + ")(?=[\\p{P}\\h]*$|\\.?\\p{Pe}| since| from)",
            Pattern.CASE_INSENSITIVE);

    /** A spreadsheet's dates from 2000 to 2100, as it counts them in days. */
    private static final Pattern SERIAL_DATE = Pattern.compile("(3[6-9]|[4-6]\\d|7[0-3])\\d{3}([.,]\\d+)?");

    private static final Pattern WITH_POINT = spelling("\\.", ",");
    private static final Pattern WITH_COMMA = spelling(",", "\\.");

    private static final Pattern BESIDE_POINT = Pattern.compile("[,'’\\h]");
    private static final Pattern BESIDE_COMMA = Pattern.compile("[.'’\\h]");

    private final Columns columns;
    private final Unit unit;
    private final boolean comma;
    private final Map<String, Unit> units = new HashMap<>();
    private Time some = Time.ZERO;

    /** The unit is that of numbers which name none. */
    Numbers(Columns columns, Unit unit) throws BadInputException {
        this.columns = columns;
        this.unit = unit;
        comma = hasDecimalComma(columns.rows(), columns.time());
    }

    static boolean isNumber(String cell) {
        return TIME.matcher(cell).matches() || cell.matches("-[\\d.,]+");
    }

    /** The unit in a heading such as {@code time (ms since start)}, {@code time_ms} or {@code timeMillis}. */
    static Optional<Unit> unitOf(String heading) {
        Matcher matcher = UNIT_IN_HEADING.matcher(heading.replaceAll("(?<=[a-z])(?=[A-Z])", " "));
        return matcher.results().reduce((earlier, last) -> last).map(last -> unit(last.group(1)));
    }

    /** Refuses dates that a spreadsheet has written as numbers, which would pass for seconds or plain times. */
    static void requireNoDates(Columns columns) throws BadInputException {
        int column = columns.time();
        TableText rows = columns.rows();
        if (Role.plain(columns.table().name(column)).matches("date.*|timestamp.*")
                && rows.find(row -> !SERIAL_DATE.matcher(row.cell(column)).matches())
                        .isEmpty()
                && rows.find(row -> row.cell(column).length() >= "45730.00001".length())
                        .isPresent()) {
            throw columns.firstRow()
                    .error(
                            "unclear-time",
                            Printable.quote(columns.firstRow().cell(column))
                                    + " may be a spreadsheet's count of days. If so, save the"
                                    + " column as dates with times. If not, name its unit, or give it the heading 'time'.");
        }
    }

    Time read(Row row) throws BadInputException {
        String cell = columns.timeIn(row);
        Matcher matcher = TIME.matcher(cell);
        if (!matcher.matches()
                || !(comma ? WITH_COMMA : WITH_POINT).matcher(matcher.group(1)).matches()) {
            throw row.error(
                    "bad-time",
                    Printable.quote(cell) + " is not a time. This log's times are numbers from 0, such as 7"
                            + (comma ? "," : ".") + "5.");
        }
        String digits =
                (comma ? BESIDE_COMMA : BESIDE_POINT).matcher(matcher.group(1)).replaceAll("");
        // Beyond nine decimals, a log shows only the rounding errors of floating point.
        Time time = Time.of(
                new BigDecimal(digits.replace(',', '.')).setScale(9, RoundingMode.HALF_UP),
                matcher.group(2) == null ? unit : units.computeIfAbsent(matcher.group(2), Numbers::unit));
        if (!time.fits(some)) {
            throw row.error("bad-time", "Some times of this log have a unit, and some have none.");
        }
        some = time.isZero() ? some : time;
        return time;
    }

    /** The first number that can be read in only one way decides for the column. */
    private static boolean hasDecimalComma(TableText rows, int column) throws BadInputException {
        List<Row> doubtful = new ArrayList<>();
        Optional<Row> deciding = rows.find(row -> {
            String cell = row.cell(column);
            if (!cell.contains(",") && !cell.contains(".")) {
                return false;
            }
            String number = numberIn(cell);
            boolean comma = WITH_COMMA.matcher(number).matches();
            if (comma && number.contains(",") && doubtful.isEmpty()) {
                doubtful.add(row);
            }
            return comma != WITH_POINT.matcher(number).matches();
        });
        if (deciding.isPresent()) {
            return WITH_COMMA.matcher(numberIn(deciding.get().cell(column))).matches();
        }
        if (!doubtful.isEmpty()) {
            throw doubtful.get(0)
                    .error(
                            "unclear-time",
                            "The comma in '" + doubtful.get(0).cell(column) + "' may mark decimals or thousands. "
                                    + "Write the times with a decimal point, and without a mark for thousands.");
        }
        return false;
    }

    private static String numberIn(String cell) {
        Matcher matcher = TIME.matcher(cell);
        return matcher.matches() ? matcher.group(1) : "";
    }

    private static Pattern spelling(String decimals, String thousands) {
        return Pattern.compile("(?:\\d+|[1-9]\\d{0,2}(?:[" + thousands + "'’\\h]\\d{3})+|(?=" + decimals + "\\d))(?:"
                + decimals + "\\d*)?(?:[eE][-+]?\\d+)?");
    }

    private static Unit unit(String word) {
        String symbol = word.toLowerCase(Locale.ROOT)
                .replaceFirst("^n.*", "ns")
                .replaceFirst("^([µμ]|micro).*", "us")
                .replaceFirst("^(milli|ms).*", "ms")
                .replaceFirst("^(min|s|h|d).*", "$1");
        return Unit.of(symbol).orElseThrow();
    }
}
