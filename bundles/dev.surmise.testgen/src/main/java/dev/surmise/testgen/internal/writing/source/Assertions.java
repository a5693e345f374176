package dev.surmise.testgen.internal.writing.source;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.writing.Expectation;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/** Expectations as Jupiter's assertions. */
final class Assertions {
    /** Results may differ in their last digits, between processors or after a harmless change to a formula. */
    private static final int DOUBLE_DIGITS = 9;

    private static final int FLOAT_DIGITS = 5;

    private final Imports imports;
    private final Expressions expressions;

    Assertions(Imports imports, Expressions expressions) {
        this.imports = imports;
        this.expressions = expressions;
    }

    /** Whether the result is named more than once, and so needs a variable. */
    static boolean isByRows(Expectation expected) {
        return expected.value()
                .filter(value -> value.type().raw() == double[][].class
                        && !value.parts().isEmpty()
                        && value.parts().stream().allMatch(Value.Group.class::isInstance))
                .isPresent();
    }

    List<String> of(Expectation expected, String actual, JavaType type) {
        if (expected.value().isEmpty()) {
            return List.of(call("assertNotNull", actual));
        }
        Value value = expected.value().get();
        if (isByRows(expected)) {
            return IntStream.range(0, value.parts().size())
                    .mapToObj(row -> of(value.parts().get(row), actual + "[" + row + "]", type.component()))
                    .toList();
        }
        return List.of(of(value, actual, type));
    }

    private String of(Value value, String actual, JavaType type) {
        if (value instanceof Value.Null) {
            return call("assertNull", actual);
        } else if (value instanceof Value.Result) {
            return call("assertSame", expressions.of(value), actual);
        } else if (value instanceof Value.Literal literal
                && literal.constant() instanceof Boolean truth
                && type.boxed() == Boolean.class) {
            return call(truth ? "assertTrue" : "assertFalse", actual);
        }
        boolean array = value.type().raw().isArray();
        String name = array ? "assertArrayEquals" : "assertEquals";
        Class<?> element = array ? type.component().raw() : JavaType.unboxed(type.raw());
        List<Value> numbers = array ? value.parts() : List.of(value);
        if (element != double.class && element != float.class) {
            return call(name, expressions.of(value), actual);
        }
        double largest = numbers.stream()
                .mapToDouble(it -> Math.abs(number(it)))
                .filter(Double::isFinite)
                .max()
                .orElse(Double.NaN);
        int exponent = largest == 0 ? 0 : (int) Math.floor(Math.log10(largest));
        int last = exponent - (element == double.class ? DOUBLE_DIGITS : FLOAT_DIGITS);
        if (Double.isNaN(largest) || Math.abs(exponent) > (element == double.class ? 290 : 30)) {
            return call(name, expressions.of(value), actual);
        }
        List<Value> rounded = numbers.stream().map(it -> rounded(it, last - 1)).toList();
        return call(
                name,
                expressions.of(array ? value.withParts(rounded) : rounded.get(0)),
                actual,
                "1e" + last + (element == double.class ? "" : "f"));
    }

    private static double number(Value value) {
        return ((Number) ((Value.Literal) value).constant()).doubleValue();
    }

    private static Value rounded(Value value, int lastDigit) {
        if (!Double.isFinite(number(value))) {
            return value;
        }
        BigDecimal rounded = BigDecimal.valueOf(number(value)).setScale(-lastDigit, java.math.RoundingMode.HALF_EVEN);
        return value.type().raw() == float.class
                ? new Value.Literal(value.type(), rounded.floatValue())
                : new Value.Literal(value.type(), rounded.doubleValue());
    }

    private String call(String name, String... arguments) {
        return Layout.list(imports.assertion(name) + "(", List.of(arguments), ");");
    }
}
