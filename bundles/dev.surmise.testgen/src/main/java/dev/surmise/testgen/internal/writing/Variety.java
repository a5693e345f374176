package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.values.Numbers;
import java.lang.constant.Constable;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives the values that do not matter to a test's goals different ones. Among equal values, blanks and zeros, a wrong
 * index or a wrong operator gives the right result.
 */
final class Variety {
    private static final int MOST_PLACES = 60;
    private static final List<Integer> NUMBERS =
            List.of(2, 3, 5, 7, 4, 6, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20);

    private Variety() {}

    /** @param keeps whether a variant is as good as the test */
    static TestCase of(TestCase test, Predicate<TestCase> keeps) {
        TestCase varied = test;
        for (int place = 0; place < Math.min(MOST_PLACES, literals(test).size()); place++) {
            List<Value.Literal> all = literals(varied);
            Value.Literal old = all.get(place);
            boolean repeated = all.indexOf(old) < place;
            Optional<Value.Literal> unused = others(old.constant(), repeated)
                    .map(it -> new Value.Literal(old.type(), it))
                    .filter(it -> all.stream().noneMatch(used -> used.constant().equals(it.constant())))
                    .findFirst();
            if (unused.isPresent()) {
                // Where the value has to match an earlier one, as a key does, all of its places change together.
                TestCase together = Trees.map(varied, it -> it.equals(old) ? unused.get() : it);
                TestCase alone = replace(varied, place, unused.get());
                varied = keeps.test(alone)
                        ? alone
                        : isBlank(old.constant()) && !together.equals(alone) && keeps.test(together)
                                ? together
                                : varied;
            }
        }
        return varied;
    }

    private static boolean isBlank(Constable constant) {
        return constant.equals("") || (constant instanceof Number number && number.doubleValue() == 0);
    }

    private static Stream<Constable> others(Constable constant, boolean repeated) {
        if (constant instanceof String text && (text.isEmpty() || (repeated && text.length() == 1))) {
            return IntStream.rangeClosed('a', 'z').mapToObj(Character::toString);
        } else if (constant instanceof Number number
                && (repeated || isBlank(constant) || Math.abs(number.doubleValue()) == 1)) {
            return NUMBERS.stream().map(it -> Numbers.as(number.getClass(), number.doubleValue() < 0 ? -it : it));
        }
        return Stream.empty();
    }

    private static List<Value.Literal> literals(TestCase test) {
        return Trees.all(test)
                .filter(Value.Literal.class::isInstance)
                .map(Value.Literal.class::cast)
                .toList();
    }

    private static TestCase replace(TestCase test, int place, Value other) {
        int[] passed = {0};
        return Trees.map(test, it -> it instanceof Value.Literal && passed[0]++ == place ? other : it);
    }
}
