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

    /** Whether the other, which bounds the same clock from the same side, holds wherever this does. */
    public boolean implies(Bound other) {
        return clock.equals(other.clock)
                && relation.isUpper() == other.relation.isUpper()
                && (other.holdsAt(constant) || (relation.isStrict() && constant.equals(other.constant)));
    }

    /** The bound that holds wherever this does not. */
    public Bound negation() {
        Relation opposite = switch (relation) {
            case LESS -> Relation.AT_LEAST;
            case AT_MOST -> Relation.GREATER;
            case AT_LEAST -> Relation.LESS;
            case GREATER -> Relation.AT_MOST;
        };
        return new Bound(clock, opposite, constant);
    }
}
