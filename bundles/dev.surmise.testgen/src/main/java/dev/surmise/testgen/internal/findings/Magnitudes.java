package dev.surmise.testgen.internal.findings;

import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.values.Numbers;
import java.lang.constant.Constable;
import java.util.regex.Pattern;

/** The numbers in a test that are large enough to make a finite loop look endless, also those spelled in strings. */
final class Magnitudes {
    private static final int SMALL = 16;
    private static final Pattern DIGITS = Pattern.compile("\\d{2,}");

    private final int chosen;
    private final int size;
    private int count;

    private Magnitudes(int chosen, int size) {
        this.chosen = chosen;
        this.size = size;
    }

    static int count(TestCase test) {
        Magnitudes counting = new Magnitudes(-1, 0);
        test.steps().forEach(counting::shrink);
        return counting.count;
    }

    /** The test with one of its large numbers at some size, and all others at 2. Signs stay. */
    static TestCase with(TestCase test, int chosen, int size) {
        Magnitudes shrinking = new Magnitudes(chosen, size);
        return new TestCase(test.steps().stream()
                .map(step -> (Value.Call) shrinking.shrink(step))
                .toList());
    }

    static TestCase small(TestCase test) {
        return with(test, -1, 0);
    }

    private Value shrink(Value value) {
        if (value instanceof Value.Literal literal) {
            return new Value.Literal(literal.type(), shrink(literal.constant()));
        }
        return value.withParts(value.parts().stream().map(this::shrink).toList());
    }

    private Constable shrink(Constable constant) {
        if (constant instanceof String text) {
            return DIGITS.matcher(text).replaceAll(digits -> String.valueOf(next()));
        }
        if (!(constant instanceof Number number)) {
            return constant;
        }
        double magnitude = Math.abs(number.doubleValue());
        int sign = (int) Math.signum(number.doubleValue());
        if (magnitude > SMALL) {
            return Numbers.as(constant.getClass(), sign * next());
        } else if (magnitude > 0 && magnitude < 1.0 / SMALL) {
            // A tiny stride makes a loop as long as a huge bound does.
            return Numbers.as(constant.getClass(), sign / (double) next());
        }
        return constant;
    }

    private int next() {
        return count++ == chosen ? size : 2;
    }
}
