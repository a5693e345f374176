package dev.surmise.testgen.internal.writing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;

class MinimizerTest {
    private static Value.Call text(String text) {
        return Steps.naming(new Value.Literal(JavaType.STRING, text));
    }

    @Property(seed = "1", tries = 50)
    void leavesOnlyWhatThePropertyNeeds(
            @ForAll @StringLength(max = 60) String before, @ForAll @StringLength(max = 60) String after) {
        TestCase test = new TestCase(List.of(text(after), text(before + "key" + after), text(before)));
        Predicate<TestCase> hasKey = it -> Trees.all(it)
                .anyMatch(value -> value instanceof Value.Literal literal
                        && literal.constant().toString().contains("key"));
        assertEquals(new TestCase(List.of(text("key"))), Minimizer.minimize(test, hasKey, 10_000));
    }

    @Property(seed = "1")
    void keepsAMatrixSquare(@ForAll @IntRange(min = 2, max = 6) int size) {
        Predicate<TestCase> isSquare = test -> {
            List<Value> rows = Steps.meaning(test.last()).parts();
            return rows.size() >= 2 && rows.stream().allMatch(row -> row.parts().size() == rows.size());
        };
        assertEquals(matrix(2, 2.0), Minimizer.minimize(matrix(size, 1234.5678), isSquare, 10_000));
    }

    private static TestCase matrix(int size, double entry) {
        Value row = new Value.Group(
                JavaType.of(double[].class),
                Collections.nCopies(size, new Value.Literal(JavaType.of(double.class), entry)));
        return new TestCase(
                List.of(Steps.naming(new Value.Group(JavaType.of(double[][].class), Collections.nCopies(size, row)))));
    }
}
