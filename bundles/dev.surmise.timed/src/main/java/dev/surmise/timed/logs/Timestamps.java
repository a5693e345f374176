package dev.surmise.timed.logs;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.core.table.Row;
import dev.surmise.core.time.Time;
import java.time.DateTimeException;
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

    static List<Time> read(Columns columns, Optional<String> pattern) throws BadInputException {
        Optional<List<Time>> found = Optional.empty();
        Row first = columns.firstRow();
        Row furthest = first;
        for (DateTimeFormatter format : pattern.isPresent() ? List.of(own(pattern.get())) : USUAL) {
            Optional<Stamp> model = Stamp.parse(columns.timeIn(first), format);
            if (model.isEmpty()) {
                continue;
            }
            SinceEarliest times = new SinceEarliest(columns.rows().size());
            Optional<Row> misfit = columns.rows().find(row -> {
                // Cells with and without a zone do not fit together.
                Optional<Stamp> stamp =
                        Stamp.parse(columns.timeIn(row), format).filter(it -> it.zoned == model.get().zoned);
                stamp.ifPresent(it -> times.append(it.instant));
                return stamp.isEmpty();
            });
            if (misfit.isPresent()) {
                furthest = misfit.get().line() > furthest.line() ? misfit.get() : furthest;
            } else if (found.isPresent() && !found.get().equals(times)) {
                throw first.error(
                        "unclear-time",
                        "In '" + columns.timeIn(first) + "', either the day or the month may come "
                                + "first. Give a time format, such as 'dd/MM/yyyy HH:mm:ss'.");
            } else {
                found = Optional.of(times);
            }
        }
        if (found.isPresent()) {
            return found.get();
        }
        String cell = Printable.quote(columns.timeIn(furthest));
        String usual = furthest.line() > first.line()
                ? " is not a time like those before it."
                : " is not a time. Write a number or a timestamp such as 2025-03-01T12:00:05.250Z, or give a time format.";
        throw furthest.error(
                "bad-time",
                cell
                        + pattern.map(it -> " does not fit the time format '" + it + "'.")
                                .orElse(usual));
    }

    private record Stamp(Instant instant, boolean zoned) {
        static Optional<Stamp> parse(String cell, DateTimeFormatter format) {
            try {
                TemporalAccessor parsed = format.parse(cell);
                ZoneId zone = parsed.query(TemporalQueries.zone());
                LocalDate date =
                        parsed.isSupported(ChronoField.DAY_OF_MONTH) ? LocalDate.from(parsed) : LocalDate.EPOCH;
                Instant instant = parsed.isSupported(ChronoField.INSTANT_SECONDS)
                        ? Instant.from(parsed)
                        : ZonedDateTime.of(
                                        date, LocalTime.from(parsed), Objects.requireNonNullElse(zone, ZoneOffset.UTC))
                                .toInstant();
                return Optional.of(new Stamp(instant, zone != null));
            } catch (DateTimeException misfit) {
                return Optional.empty();
            }
        }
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
