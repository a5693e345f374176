package dev.surmise.core.time;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An exact length of time, so {@code 60s} equals {@code 1min}. Zero fits both physical and plain times.
 *
 * @param value seconds if the time is physical, else a plain number
 */
public record Time(BigDecimal value, boolean physical) implements Comparable<Time> {
    public static final Time ZERO = new Time(BigDecimal.ZERO, false);

    private static final Pattern SPELLING = Pattern.compile("(\\d{1,30}(?:\\.\\d{1,30})?) ?([a-z]*)");
    private static final List<Unit> LONGEST_FIRST =
            List.of(Unit.DAYS, Unit.HOURS, Unit.MINUTES, Unit.SECONDS, Unit.MILLISECONDS, Unit.MICROSECONDS);

    public Time {
        if (value.signum() < 0) {
            throw new IllegalArgumentException("A time cannot be negative: " + value);
        }
        value = value.stripTrailingZeros();
        physical = physical && value.signum() > 0;
    }

    public static Time of(BigDecimal amount, Unit unit) {
        return new Time(amount.multiply(unit.seconds()), unit != Unit.NONE);
    }

    public static Time of(long amount, Unit unit) {
        return of(BigDecimal.valueOf(amount), unit);
    }

    /** Reads what {@link #toString} writes: {@code 30s}, {@code 1.5min} or {@code 27}. */
    public static Optional<Time> parse(String text) {
        Matcher matcher = SPELLING.matcher(text);
        return matcher.matches()
                ? Unit.of(matcher.group(2)).map(unit -> of(new BigDecimal(matcher.group(1)), unit))
                : Optional.empty();
    }

    /** How many of the unit this is. Exact up to seconds; a share of a minute may be rounded to 34 digits. */
    public BigDecimal in(Unit unit) {
        BigDecimal amount = unit.compareTo(Unit.SECONDS) <= 0
                ? value.divide(unit.seconds())
                : value.divide(unit.seconds(), MathContext.DECIMAL128);
        return amount.stripTrailingZeros();
    }

    /** As a limit on real time, where a plain number is seconds. Empty unless it is above zero, and a billion seconds at most. */
    public Optional<Duration> asTimeLimit() {
        return isZero() || value.compareTo(BigDecimal.valueOf(1_000_000_000)) > 0
                ? Optional.empty()
                : Optional.of(Duration.ofNanos(
                        value.movePointRight(9).setScale(0, RoundingMode.UP).longValueExact()));
    }

    public boolean isZero() {
        return value.signum() == 0;
    }

    /** Whether both are physical or both plain, so that they can be compared. */
    public boolean fits(Time other) {
        return physical == other.physical || isZero() || other.isZero();
    }

    public Time plus(Time other) {
        return new Time(value.add(other.value), physical || other.physical);
    }

    /** The difference, or zero if the other is longer. */
    public Time minus(Time other) {
        return new Time(value.subtract(other.value).max(BigDecimal.ZERO), physical || other.physical);
    }

    @Override
    public int compareTo(Time other) {
        return value.compareTo(other.value);
    }

    /** The unit that a person would pick: the longest that gives a whole number. */
    public Unit naturalUnit() {
        return !physical
                ? Unit.NONE
                : LONGEST_FIRST.stream()
                        .filter(unit -> value.remainder(unit.seconds()).signum() == 0)
                        .findFirst()
                        .orElse(Unit.NANOSECONDS);
    }

    /** For a sentence, where 1h 2min 3.456s reads better than 3723456ms. Unlike {@link #toString}, it cannot be parsed. */
    public String inParts() {
        if (!physical
                || in(naturalUnit()).compareTo(BigDecimal.valueOf(1000)) < 0
                || value.compareTo(BigDecimal.ONE) < 0) {
            return toString();
        }
        StringJoiner parts = new StringJoiner(" ");
        BigDecimal rest = value;
        for (Unit unit : List.of(Unit.DAYS, Unit.HOURS, Unit.MINUTES, Unit.SECONDS)) {
            BigDecimal amount = unit == Unit.SECONDS ? rest : rest.divideToIntegralValue(unit.seconds());
            rest = rest.subtract(amount.multiply(unit.seconds()));
            if (amount.signum() > 0) {
                parts.add(amount.stripTrailingZeros().toPlainString() + unit.symbol());
            }
        }
        return parts.toString();
    }

    @Override
    public String toString() {
        Unit unit = naturalUnit();
        return in(unit).toPlainString() + unit.symbol();
    }
}
