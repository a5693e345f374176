package dev.surmise.timed.automata;

import dev.surmise.core.time.Time;
import java.util.Optional;
import java.util.stream.Stream;

/** A comparison of a clock with a constant, such as {@code c <= 30s}. */
public record Bound(String clock, Relation relation, Time constant) {
    /** How the clock is compared. */
    public enum Relation {
        LESS("<"),
        AT_MOST("<="),
        AT_LEAST(">="),
        GREATER(">");

        private final String symbol;

        Relation(String symbol) {
            this.symbol = symbol;
        }

        public static Optional<Relation> of(String symbol) {
            return Stream.of(values()).filter(it -> it.symbol.equals(symbol)).findFirst();
        }

        public String symbol() {
            return symbol;
        }

        public boolean isUpper() {
            return this == LESS || this == AT_MOST;
        }

        public boolean isStrict() {
            return this == LESS || this == GREATER;
        }
    }

    public boolean holdsAt(Time value) {
        int order = value.compareTo(constant);
        return order == 0 ? !relation.isStrict() : (order < 0) == relation.isUpper();
    }
}
