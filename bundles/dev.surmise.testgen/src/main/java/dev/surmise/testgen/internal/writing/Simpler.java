package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.values.Numbers;
import java.lang.constant.Constable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Values that are easier to read than a given one. Small numbers stay, since zeros and ones everywhere hide faults. */
final class Simpler {
    private static final int SMALL = 10;
    private static final int FEW_CHARACTERS = 40;
    private static final int MOST_DIGITS = 4;
    private static final List<Long> ROUND = List.of(2L, 3L, 1L, 10L, 100L, 1000L, 1_000_000L);

    private Simpler() {}

    /** How many characters or elements can be taken out. */
    static int length(Value value) {
        if (value instanceof Value.Literal literal) {
            return literal.constant() instanceof String text ? text.length() : 0;
        }
        return value instanceof Value.Group ? value.parts().size() : 0;
    }

    static Value without(Value value, int from, int to) {
        if (value instanceof Value.Literal literal && literal.constant() instanceof String text) {
            return new Value.Literal(value.type(), text.substring(0, from) + text.substring(to));
        }
        List<Value> parts = new ArrayList<>(value.parts());
        parts.subList(from, to).clear();
        return value.withParts(parts);
    }

    /** The best come first. None leads back to the given value. */
    static List<Value> than(Value value) {
        if (!(value instanceof Value.Literal literal)) {
            return List.of();
        }
        return constants(literal.constant())
                .distinct()
                .<Value>map(it -> new Value.Literal(value.type(), it))
                .toList();
    }

    private static Stream<? extends Constable> constants(Constable constant) {
        if (constant instanceof String text) {
            return Stream.concat(
                            Stream.of(text.replaceAll("[^ -~]", "a")),
                            IntStream.range(0, Math.min(text.length(), FEW_CHARACTERS))
                                    .filter(i -> !isPlain(text.charAt(i)))
                                    .mapToObj(i -> text.substring(0, i) + 'a' + text.substring(i + 1)))
                    .filter(other -> !other.equals(text));
        } else if (constant instanceof Character character) {
            return isPlain(character) ? Stream.empty() : Stream.of('a');
        } else if (constant instanceof Number number) {
            return numbers(number.doubleValue())
                    .map(other -> Numbers.as(number.getClass(), other))
                    .filter(other -> effort((Number) other) < effort(number));
        }
        return Stream.empty();
    }

    private static boolean isPlain(char character) {
        return character >= ' ' && character <= '~';
    }

    private static Stream<Double> numbers(double number) {
        Stream<Double> round = ROUND.stream().map(it -> Math.copySign((double) it, number));
        if (!Double.isFinite(number)) {
            return round;
        }
        return Stream.concat(
                Math.abs(number) < SMALL
                        ? Stream.concat(Stream.of(Math.rint(number)).filter(it -> it != 0), round)
                        : round,
                IntStream.rangeClosed(1, MOST_DIGITS)
                        .mapToObj(digits -> BigDecimal.valueOf(number)
                                .round(new MathContext(digits))
                                .doubleValue()));
    }

    /** About how long it takes to read. */
    private static int effort(Number number) {
        return Math.abs(number.doubleValue()) <= SMALL && number.doubleValue() == number.intValue()
                ? 0
                : Double.isFinite(number.doubleValue())
                        ? number.toString().length()
                                + number.toString().replace("0", "").length()
                        : SMALL;
    }
}
