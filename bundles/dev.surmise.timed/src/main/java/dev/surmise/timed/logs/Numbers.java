package dev.surmise.timed.logs;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.core.table.Role;
import dev.surmise.core.table.Row;
import dev.surmise.core.table.Table;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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

    private Numbers() {}

    static boolean isNumber(String cell) {
        return TIME.matcher(cell).matches() || cell.matches("-[\\d.,]+");
    }

    /** The unit in a heading such as {@code time (ms since start)}, {@code time_ms} or {@code timeMillis}. */
    static Optional<Unit> unitOf(String heading) {
        Matcher matcher = UNIT_IN_HEADING.matcher(heading.replaceAll("(?<=[a-z])(?=[A-Z])", " "));
        return matcher.results().reduce((earlier, last) -> last).map(last -> unit(last.group(1)));
    }

    /** Refuses dates that a spreadsheet has written as numbers, which would pass for seconds or plain times. */
    static void requireNoDates(Table table, int column) throws BadInputException {
        List<Row> rows = table.rows();
        if (Role.plain(table.name(column)).matches("date.*|timestamp.*")
                && rows.stream()
                        .allMatch(row -> SERIAL_DATE.matcher(row.cell(column)).matches())
                && rows.stream().anyMatch(row -> row.cell(column).length() >= "45730.00001".length())) {
            throw rows.get(0)
                    .error(
                            "unclear-time",
                            Printable.quote(rows.get(0).cell(column))
                                    + " may be a spreadsheet's count of days. If so, save the"
                                    + " column as dates with times. If not, name its unit, or give it the heading 'time'.");
        }
    }

    static List<Time> read(List<Row> rows, int column, Unit unit) throws BadInputException {
        boolean comma = hasDecimalComma(rows, column);
        List<Time> times = new ArrayList<>();
        Time some = Time.ZERO;
        for (Row row : rows) {
            String cell = row.cell(column);
            Matcher matcher = TIME.matcher(cell);
            if (!matcher.matches()
                    || !(comma ? WITH_COMMA : WITH_POINT)
                            .matcher(matcher.group(1))
                            .matches()) {
                throw row.error(
                        "bad-time",
                        Printable.quote(cell) + " is not a time. This log's times are numbers from 0, such as 7"
                                + (comma ? "," : ".") + "5.");
            }
            String digits = matcher.group(1).replaceAll(comma ? "[.'’\\h]" : "[,'’\\h]", "");
            // Beyond nine decimals, a log shows only the rounding errors of floating point.
            Time time = Time.of(
                    new BigDecimal(digits.replace(',', '.')).setScale(9, RoundingMode.HALF_UP),
                    matcher.group(2) == null ? unit : unit(matcher.group(2)));
            if (!time.fits(some)) {
                throw row.error("bad-time", "Some times of this log have a unit, and some have none.");
            }
            some = time.isZero() ? some : time;
            times.add(time);
        }
        return times;
    }

    /** The first number that can be read in only one way decides for the column. */
    private static boolean hasDecimalComma(List<Row> rows, int column) throws BadInputException {
        Optional<Row> doubtful = Optional.empty();
        for (Row row : rows) {
            Matcher matcher = TIME.matcher(row.cell(column));
            String number = matcher.matches() ? matcher.group(1) : "";
            boolean comma = WITH_COMMA.matcher(number).matches();
            if (comma != WITH_POINT.matcher(number).matches()) {
                return comma;
            } else if (comma && number.contains(",") && doubtful.isEmpty()) {
                doubtful = Optional.of(row);
            }
        }
        if (doubtful.isPresent()) {
            throw doubtful.get()
                    .error(
                            "unclear-time",
                            "The comma in '" + doubtful.get().cell(column) + "' may mark decimals or thousands. "
                                    + "Write the times with a decimal point, and without a mark for thousands.");
        }
        return false;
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
