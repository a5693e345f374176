package dev.surmise.timed.internal.product;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.TimedAutomaton;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** A tick in which all constants of two automata are whole. Time stays dense: events also happen between ticks. */
record Scale(int decimals, boolean physical) {
    private static final int MOST_DIGITS = 16;

    static Scale of(TimedAutomaton first, TimedAutomaton second) throws BadInputException {
        List<Time> constants =
                Stream.concat(first.constants(), second.constants()).toList();
        if (constants.stream().map(Time::physical).distinct().count() > 1) {
            throw new BadInputException(
                    "diff.unit",
                    "The times of the " + (first.physical().orElseThrow() ? "first" : "second")
                            + " automaton have units, but those of the other have none.");
        }
        int decimals =
                constants.stream().mapToInt(it -> it.value().scale()).max().orElse(0);
        if (constants.stream()
                .anyMatch(it -> it.value().precision() - it.value().scale() + decimals > MOST_DIGITS)) {
            throw new BadInputException(
                    "diff.digits",
                    "The constants span more than " + MOST_DIGITS + " digits, from the largest to the finest.");
        }
        return new Scale(decimals, constants.stream().anyMatch(Time::physical));
    }

    long ticks(Time time) {
        return time.value().scaleByPowerOfTen(decimals).longValueExact();
    }

    BigDecimal value(long ticks) {
        return BigDecimal.valueOf(ticks, decimals);
    }
}
