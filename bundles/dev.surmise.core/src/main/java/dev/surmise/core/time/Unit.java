package dev.surmise.core.time;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A unit of time. The physical ones are listed from short to long. */
public enum Unit {
    /** Plain numbers, in a unit that only the system knows. */
    NONE("", "1"),
    NANOSECONDS("ns", "0.000000001"),
    MICROSECONDS("us", "0.000001"),
    MILLISECONDS("ms", "0.001"),
    SECONDS("s", "1"),
    MINUTES("min", "60"),
    HOURS("h", "3600"),
    DAYS("d", "86400");

    private final String symbol;
    private final BigDecimal seconds;

    Unit(String symbol, String seconds) {
        this.symbol = symbol;
        this.seconds = new BigDecimal(seconds);
    }

    /** The unit with this symbol; the empty symbol is {@link #NONE}. */
    public static Optional<Unit> of(String symbol) {
        return Stream.of(values()).filter(unit -> unit.symbol.equals(symbol)).findFirst();
    }

    /** The physical units' symbols, for messages. */
    public static String symbols() {
        return Stream.of(values()).skip(1).map(Unit::symbol).collect(Collectors.joining(", "));
    }

    public String symbol() {
        return symbol;
    }

    BigDecimal seconds() {
        return seconds;
    }
}
