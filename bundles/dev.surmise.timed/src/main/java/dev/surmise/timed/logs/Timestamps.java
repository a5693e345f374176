package dev.surmise.timed.logs;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.core.table.Row;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a column of dates with times of day, as the time since the earliest. Without a zone they count as UTC. */
final class Timestamps {
    private static final List<DateTimeFormatter> USUAL = Stream.of(
                    "uuuu-M-d['T'][ ]",
                    "uuuu/M/d ",
                    "d.M.uuuu[,] ",
                    "d/M/uuuu[,] ",
                    "M/d/uuuu[,] ",
                    "d-M-uuuu ",
                    "d/MMM/uuuu[:][ ]",
                    "d-MMM-uuuu ",
                    "[EEE, ]d MMM uuuu ",
                    "MMM d, uuuu[,] ",
                    "")
            .flatMap(date -> Stream.of(withTime(date, "H", ""), withTime(date, "h", "[ ]a")))
            .toList();

    private Timestamps() {}

    static List<Time> read(List<Row> rows, int column, Optional<String> pattern) throws BadInputException {
        Optional<List<Time>> found = Optional.empty();
        int furthest = 0;
        for (DateTimeFormatter format : pattern.isPresent() ? List.of(own(pattern.get())) : USUAL) {
            List<Instant> instants = leading(rows, column, format);
            furthest = Math.max(furthest, instants.size());
            if (instants.size() == rows.size()) {
                List<Time> times = sinceEarliest(instants);
                if (!found.orElse(times).equals(times)) {
                    throw rows.get(0)
                            .error(
                                    "unclear-time",
                                    "In '" + rows.get(0).cell(column) + "', either the day or the month may come "
                                            + "first. Give a time format, such as 'dd/MM/yyyy HH:mm:ss'.");
                }
                found = Optional.of(times);
            }
        }
        if (found.isPresent()) {
            return found.get();
        }
        String cell = Printable.quote(rows.get(furthest).cell(column));
        String usual = furthest > 0
                ? " is not a time like those before it."
                : " is not a time. Write a number or a timestamp such as 2025-03-01T12:00:05.250Z, or give a time format.";
        throw rows.get(furthest)
                .error(
                        "bad-time",
                        cell
                                + pattern.map(it -> " does not fit the time format '" + it + "'.")
                                        .orElse(usual));
    }

    /** The instants up to the first cell that does not fit. Cells with and without a zone do not fit together. */
    private static List<Instant> leading(List<Row> rows, int column, DateTimeFormatter format) {
        List<Instant> instants = new ArrayList<>();
        boolean zoned = false;
        for (Row row : rows) {
            try {
                TemporalAccessor parsed = format.parse(row.cell(column));
                ZoneId zone = parsed.query(TemporalQueries.zone());
                if (!instants.isEmpty() && zoned != (zone != null)) {
                    break;
                }
                zoned = zone != null;
                LocalDate date =
                        parsed.isSupported(ChronoField.DAY_OF_MONTH) ? LocalDate.from(parsed) : LocalDate.EPOCH;
                instants.add(
                        parsed.isSupported(ChronoField.INSTANT_SECONDS)
                                ? Instant.from(parsed)
                                : ZonedDateTime.of(
                                                date,
                                                LocalTime.from(parsed),
                                                Objects.requireNonNullElse(zone, ZoneOffset.UTC))
                                        .toInstant());
            } catch (DateTimeException misfit) {
                break;
            }
        }
        return instants;
    }

    private static List<Time> sinceEarliest(List<Instant> instants) {
        Instant earliest = Collections.min(instants);
        return instants.stream()
                .map(instant -> Duration.between(earliest, instant))
                .map(since -> Time.of(
                        BigDecimal.valueOf(since.toSeconds()).add(BigDecimal.valueOf(since.toNanosPart(), 9)),
                        Unit.SECONDS))
                .toList();
    }

    private static DateTimeFormatter own(String pattern) throws BadInputException {
        try {
            DateTimeFormatterBuilder builder =
                    new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(pattern);
            // A date without a year, as syslog writes it, may be the 29th of February.
            return (pattern.matches(".*[yu].*") ? builder : builder.parseDefaulting(ChronoField.YEAR, 2000))
                    .toFormatter(Locale.ENGLISH);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(
                    "bad-time-format", "The time format '" + pattern + "' is not valid. " + e.getMessage() + ".");
        }
    }

    private static DateTimeFormatter withTime(String date, String hour, String half) {
        DateTimeFormatterBuilder builder =
                new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(date + hour + ":mm[:ss]");
        for (char mark : new char[] {'.', ','}) {
            builder.optionalStart()
                    .appendLiteral(mark)
                    .appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, false)
                    .optionalEnd();
        }
        return builder.appendPattern(half + "[ ][XXX][XX][X][VV]")
                .toFormatter(Locale.ENGLISH)
                .withResolverStyle(ResolverStyle.STRICT);
    }
}
